// The monsters. A group shares a body; colour and one belonging tell its four members apart.

import { at, disc, layers, line, oval, pair, rod, shade, shape, slab } from "../../../art/draw";
import { LEAF, SPARK } from "../../../art/marks";
import { CINNABAR, CLOUD, GOLD, INK, IRON, NAVY, PAPER, WOOD } from "../../../art/palette";
import {
  CLAY,
  COIN,
  DUSK,
  eyes,
  FANGS,
  FLAME,
  ICE,
  JADE,
  RED,
  type Tone,
  VIOLET,
  WHITE,
  YELLOW,
} from "./tones";

function moth([fill, dark]: Tone, spot: string): string {
  return layers(
    pair(shape("M4 4Q24 2 21 16Q16 27 3 14Z", dark)),
    pair(shape("M4-4Q18-24 30-17Q34 4 5 6Z", fill) + at(20, -8, spot)),
    oval(0, 12, 6, 10, PAPER),
    line("M-5 13H5M-4 17H4", dark, 1.4),
    pair(rod("M3-11Q4-21 11-23", dark, 1)),
    oval(0, -3, 11, 9.5, PAPER),
    at(0, -3, eyes(4.6)),
  );
}

function mushroom([fill, dark]: Tone, cross = false): string {
  return layers(
    pair(oval(7, 25, 5, 2.6, CLAY[0]) + oval(15, 13, 4, 2.6, PAPER)),
    shape("M-11-2H11C18 22 10 25 0 25S-18 22-11-2Z", PAPER),
    shape("M-27-2C-24-33 24-33 27-2Q0 7-27-2Z", fill),
    shade("M27-2Q18 1 10 2Q20-8 13-22Q25-16 27-2Z", dark),
    disc(-14, -9, 4, CLOUD, "none") + disc(-1, -18, 3.4, CLOUD, "none") + disc(7, -6, 2.6, CLOUD, "none"),
    at(0, 12, eyes(5.4, cross)),
  );
}

function soldier([fill, dark]: Tone): string {
  return layers(
    shape("M-12 2H12L17 27H-17Z", fill),
    line("M-13 11H13M-15 19H15M-5 4V26M5 4V26", dark, 1.4),
    pair(slab([11, 2, 8, 14], dark, 4)),
    disc(5, -24, 5, dark),
    slab([-15, -22, 30, 26], fill, 10),
    shade("M-15-12Q-15-22-5-22H5Q15-22 15-12Q0-18-15-12Z", dark),
    pair(oval(6.5, -7, 2.8, 2, INK, "none") + line("M1-1.5Q5-2.5 7 0", INK, 1.4)),
    line("M-11-17l3 4-2 3"),
  );
}

export function fox([fill, dark]: Tone, tails: readonly number[]): string {
  const tail =
    shape("M0 0C-13-10-9-26 0-34C9-26 13-10 0 0Z", dark) +
    shade("M0-34Q-6-29-7.6-22L-3-25 0-21 3-25 7.6-22Q6-29 0-34Z", CLOUD);
  return layers(
    ...tails.map((turn) => at(0, 20, tail, { turn })),
    shape("M-8 4H8Q15 26 8 27H-8Q-15 26-8 4Z", fill),
    shade("M-6 8H6L0 21Z", CLOUD),
    pair(shape("M4-17L17-28Q20-18 16-8Z", fill) + shade("M9-16L15.5-23Q17-17 15-12Z", dark)),
    shape("M-15-11Q0-25 15-11L21 1Q10 10 0 11Q-10 10-21 1Z", fill),
    pair(shade("M21 1Q10 10 0 11V3Q10-3 21 1Z", CLOUD)),
    at(0, -3, eyes(7.5)),
    oval(0, 4, 2, 1.4, INK, "none"),
  );
}

function wraith([fill, dark]: Tone, cross = false): string {
  return layers(
    shape("M-17-4C-19-30 19-30 17-4Q17 14 27 17Q20 24 11 20Q6 29-2 22Q-12 28-19 21Q-16 8-17-4Z", fill),
    shade("M17-4Q17 14 27 17Q20 24 11 20Q13 4 11-19Q18-14 17-4Z", dark),
    pair(shape("M8 6Q16 4 15 13Q10 13 8 6Z", fill, "thin")),
    at(0, -6, eyes(7, cross)),
    shape("M-2.6 0H2.6V6A2.6 2.6 0 0 1-2.6 6Z", CINNABAR.light, "thin"),
  );
}

function serpent([fill, dark]: Tone, mark: string): string {
  return layers(
    rod("M18 20Q30 16 26 4", fill, 4),
    oval(0, 20, 22, 7.5, dark),
    oval(0, 12, 16, 6.5, fill),
    rod("M4 10Q10 0 0-8", fill, 9),
    pair(at(11, 21, mark)) + at(-7, 12, mark),
    line("M-2-3V3l-2 2m2-2l2 2", CINNABAR.dark, 1.4),
    at(-2, -14, oval(0, 0, 15, 11, fill) + at(0, -1, eyes(7, true)) + at(0, 5.5, FANGS)),
  );
}

const dot = (colour: string, radius = 4) => disc(0, 0, radius, colour, "none");
const CRESCENT = shade("M2-6A6 6 0 1 0 6 3A5 5 0 0 1 2-6Z", GOLD.dark);
const INGOT = shape("M-10-4Q-6-2-5-2A5 5 0 0 1 5-2Q6-2 10-4Q8 5 0 5T-10-4Z", GOLD.light);
const MASK = layers(
  shape("M-13-12Q0-19 13-12Q14 2 0 8Q-14 2-13-12Z", CLOUD),
  pair(line("M10-6Q7-3 3-4", INK, 1.6) + line("M9-10L4-8M9 0L5 1", CINNABAR.light, 1.6)),
  disc(0, 4, 1.4, CINNABAR.dark, "none"),
);
export const JUDGES_CAP =
  pair(oval(20, -22, 8, 3, NAVY)) +
  shape("M-14-16Q-14-24-8-24V-30H8V-24Q14-24 14-16Z", NAVY) +
  disc(0, -20, 2.2, GOLD.light, "none");

export const MONSTER_PICTURES: Record<string, () => string> = {
  dust_moth: () => moth(CLAY, dot(PAPER)),
  wick_eater: () =>
    moth(DUSK, dot(NAVY, 5) + dot(GOLD.light, 2)) +
    slab([-3, 12, 6, 16], CINNABAR.light, 1) +
    at(0, 8, FLAME, { scale: 0.4 }),
  brocade_moth: () => moth(RED, COIN),
  moon_moth: () => disc(0, -8, 22, GOLD.light, "none") + moth(ICE, CRESCENT),
  button_imp: () => at(0, 5, mushroom(RED), { scale: 0.8 }) + at(5, -18, LEAF),
  sulk_cap: () => mushroom(VIOLET, true) + line("M-3 20Q0 17 3 20", INK, 1.4),
  gilt_cap: () => mushroom(YELLOW) + at(22, 21, COIN) + at(-24, -22, SPARK),
  old_stool: () =>
    rod("M24 27V8Q24 3 20 6", WOOD, 2) +
    mushroom(JADE) +
    shape("M0 16Q9 15 8 22Q4 23 0 30Q-4 23-8 22Q-9 15 0 16Z", CLOUD, "thin"),
  clay_footman: () =>
    rod("M23 27V-16", WOOD, 2) + shape("M23-29L27-18 23-14 19-18Z", IRON.light) + soldier(CLAY),
  clay_shield: () =>
    soldier(DUSK) +
    shape("M-15 5Q0 0 15 5V20Q8 29 0 30Q-8 29-15 20Z", CINNABAR.dark) +
    disc(0, 15, 5, GOLD.light, "thin"),
  clay_steward: () => soldier(JADE) + at(0, 15, INGOT, { scale: 1.3 }),
  clay_general: () =>
    pair(rod("M8 0L24-26", WOOD, 1.4) + shape("M24-26L33-15 17-13Z", GOLD.light)) +
    soldier(RED) +
    shape("M-16-15L-12-27-5-21 0-30 5-21 12-27 16-15Q0-20-16-15Z", GOLD.light),
  fox_kit: () => at(-2, 4, fox(CLAY, [55]) + at(0, -19, LEAF, { scale: 1.6 }), { scale: 0.85 }),
  mask_fox: () => fox(VIOLET, [-55, 55]) + MASK,
  pearl_fox: () => fox(RED, [-70, 45, 80]) + disc(0, 14, 6, ICE[0]) + at(5, 10, SPARK, { scale: 0.7 }),
  snow_fox: () => fox(WHITE, [-85, -52, 0, 52, 85]) + shade("M0-15L2.4-11 0-7-2.4-11Z", CINNABAR.light),
  well_wraith: () =>
    at(0, -3, wraith(ICE)) +
    slab([-23, 15, 50, 14], IRON.light, 2) +
    line("M-23 22H27M-8 15V22M12 15V22M2 22V29", IRON.dark, 1.2),
  ink_wraith: () =>
    wraith(DUSK, true) +
    shade("M-16-12C-12-27 12-27 16-12Q12-8 10-14Q6-9 3-15Q-2-8-6-15Q-11-8-16-12Z", NAVY) +
    disc(-25, 4, 3, NAVY) +
    disc(25, -14, 2, NAVY),
  miser_wraith: () => wraith(JADE) + at(0, 16, INGOT) + at(-25, -10, COIN) + at(25, -2, COIN),
  judge_wraith: () =>
    wraith(WHITE, true) +
    JUDGES_CAP +
    at(-21, 11, slab([-6, -8, 12, 16], CINNABAR.dark, 1) + line("M2-5V2", PAPER, 2), { turn: -12 }),
  reed_viper: () => serpent(JADE, line("M0-3V3", PAPER, 1.6)) + at(4, -27, LEAF, { scale: 1.5 }),
  hex_adder: () =>
    serpent(VIOLET, line("M-3 2L0-3 3 2Z", GOLD.light, 1.2)) + at(-25, -2, FLAME, { scale: 0.5 }),
  coin_python: () => serpent(YELLOW, at(0, 0, COIN, { scale: 0.7 })) + at(-2, -27, INGOT, { scale: 0.7 }),
  horned_wyrm: () =>
    at(-2, -14, pair(shape("M12-4L24-10 20-2 25 3 13 5Z", CINNABAR.light))) +
    serpent(ICE, line("M-3-1Q0 3 3-1", NAVY)) +
    shape("M-6-22L0-34 2-22Z", GOLD.light),
};
