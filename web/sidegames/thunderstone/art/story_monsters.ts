// The monsters that the storybook brings: rats, dumplings, crabs, stationery, ogres and clouds.

import { at, disc, layers, line, oval, pair, rod, shade, shape, slab } from "../../../art/draw";
import { LEAF, SPARK } from "../../../art/marks";
import {
  APRICOT,
  AZURITE,
  BLUSH,
  CINNABAR,
  CLOUD,
  GOLD,
  GREEN,
  INK,
  IRON,
  NAVY,
  PAPER,
  RAINBOW,
  WOOD,
} from "../../../art/palette";
import {
  BOLT,
  CLAY,
  COIN,
  DUSK,
  eyes,
  FANGS,
  ICE,
  JADE,
  LANTERN,
  RED,
  STEAM,
  type Tone,
  VIOLET,
  WHITE,
  YELLOW,
} from "./tones";

function rat([fill, dark]: Tone): string {
  return layers(
    rod("M10 23Q28 26 25 14T31 5", BLUSH, 1.6),
    pair(oval(8, 27, 5, 2.4, BLUSH)),
    shape("M-9 2H9Q19 26 0 27Q-19 26-9 2Z", dark),
    oval(0, 18, 6, 7, PAPER, "none"),
    pair(disc(14, -18, 9, fill) + disc(14, -18, 5, BLUSH, "none")),
    shape("M-16-6C-16-22 16-22 16-6Q14 6 0 9Q-14 6-16-6Z", fill),
    at(0, -5, eyes(6.5)),
    slab([-2.2, 4, 4.4, 6], CLOUD, 1, "thin"),
    disc(0, 2, 2.2, CINNABAR.light, "thin"),
    pair(line("M11 2L22 0M11 4L21 6")),
  );
}

function crab([fill, dark]: Tone, claw = pincer): string {
  return layers(
    pair(rod("M15 14L25 17 27 24M11 18L18 22 19 27M15 6Q24 4 24-6", dark, 2)),
    pair(at(24, -13, claw(fill))),
    oval(0, 9, 20, 13, fill),
    shade("M-18 14Q0 20 18 14Q12 22 0 22T-18 14Z", dark),
    at(0, 7, eyes(7)),
    line("M-2.5 12Q0 14.5 2.5 12", INK, 1.3),
  );
}

const pincer = (fill: string) => shape("M0 8C-11 7-9-7-3-10L0-1 4-10C10-6 10 7 0 8Z", fill);
const scissors = (fill: string) =>
  shape("M2 6L-7-15Q2-9 4 5ZM-2 6L7-15Q-2-9-4 5Z", ICE[0]) + disc(0, 6, 4, fill);
const FEET = pair(rod("M7 20V27H11", WOOD, 1.6));

function ogre([fill, dark]: Tone, horns: string): string {
  return layers(
    pair(oval(8, 27, 6, 3, dark) + disc(18, 12, 5.5, fill)),
    slab([-14, 2, 28, 22], fill, 9),
    shape("M-14 16H14L15 25 7 23 0 27-7 23-15 25Z", GOLD.light),
    line("M-8 17l2 4M0 17v5M8 17l-2 4", INK, 1.4),
    horns,
    pair(shape("M14-12L23-15 16-3Z", fill)),
    slab([-17, -22, 34, 28], fill, 12),
    shade("M-17-11Q-17-22-5-22H5Q17-22 17-11L11-16 6-12 0-17-6-12-11-16Z", dark),
    at(0, -6, eyes(7, true)),
    line("M-7 2H7", INK, 1.3) + pair(shape("M3.5 2L5.5-2.5 7.5 2Z", CLOUD, "thin")),
  );
}

const HORN = shape("M-4-20L0-32 4-20Z", PAPER);
const HORNS = pair(shape("M6-21Q14-24 15-32Q20-24 14-17Z", PAPER));

function cloud([fill, dark]: Tone, cross = false): string {
  return layers(
    shape("M-18 11C-32 11-31-7-19-7C-19-21-3-24 3-15C11-23 23-15 20-6C32-5 30 11 18 11Z", fill),
    shade("M-26 7Q0 11 26 6Q24 11 18 11H-18Q-24 11-26 7Z", dark),
    line("M-19-7Q-13-7-14-2M20-6Q15-7 15-3", dark, 1.4),
    at(0, -2, eyes(6.5, cross)),
  );
}

const DROP = shape("M0-5Q6 3 0 4Q-6 3 0-5Z", AZURITE.rock, "thin");

export const STORY_MONSTER_PICTURES: Record<string, () => string> = {
  crumb_rat: () =>
    at(2, 4, rat(CLAY), { scale: 0.85 }) +
    at(-20, 20, shape("M-9-2H9Q7 7 0 7T-9-2Z", AZURITE.rock) + oval(0, -2, 9, 2.6, GOLD.light, "thin")),
  pocket_rat: () =>
    shape("M-12 8C-16-8-35-2-32 15Q-28 26-12 20Z", GREEN.slope) +
    at(-24, 10, COIN, { scale: 0.8 }) +
    rat(DUSK) +
    shade("M-15-10Q0-14 15-10V-2Q0-5-15-2Z", NAVY) +
    pair(disc(6.5, -6, 3, CLOUD, "none") + disc(7.5, -6, 1.6, INK, "none")),
  sedan_rat: () =>
    rod("M-33 5H33", WOOD, 2) +
    rat(YELLOW) +
    pair(
      line("M27 5V12") +
        slab([20, 12, 14, 12], CINNABAR.light, 1) +
        line("M27 12V24M20 17H34", GOLD.light, 1.6),
    ),
  bride_rat: () =>
    rat(WHITE) +
    shape("M-10 10H10L16 27H-16Z", CINNABAR.light) +
    disc(0, 16, 4, GOLD.light, "thin") +
    shape("M-16-10Q-14-27 0-27T16-10Q0-15-16-10Z", CINNABAR.dark) +
    pair(line("M16-10V-2", GOLD.light, 2)) +
    disc(0, -28, 3, GOLD.light),
  soup_bun: () =>
    layers(
      at(-19, -4, STEAM) + at(20, -2, STEAM),
      shape("M-20 16C-30-4-8-12-4-19H4C8-12 30-4 20 16Z", CLOUD),
      line("M-2-16L-11-6M0-16V-6M2-16L11-6", APRICOT.dark, 1.3),
      at(0, 3, eyes(7.5, true)),
      slab([-26, 14, 52, 13], APRICOT.dark, 4),
      line("M-26 20H26M-12 14V27M12 14V27", WOOD, 1.3),
    ),
  rice_ball: () =>
    layers(
      at(13, -15, slab([-2, -8, 4, 18], ICE[0]) + rod("M-6-8H6M0-9V-15", GOLD.dark, 2), { turn: 30 }),
      disc(-19, 8, 8, BLUSH) + disc(20, 9, 7, GREEN.lawn),
      disc(0, 0, 17, CLOUD),
      at(0, 0, eyes(6.5)),
      shade("M-3 5H3Q4 12 1 12Q-1 8-3 5Z", NAVY),
      shape("M-29 12H29Q24 28 0 28T-29 12Z", AZURITE.rock),
      line("M-20 19q5-4 10 0t10 0t10 0t10 0", CLOUD, 1.6),
    ),
  leaf_parcel: () =>
    layers(
      FEET,
      shape("M0-27Q6-27 26 16Q27 22 0 22T-26 16Q-6-27 0-27Z", GREEN.pine),
      shape("M0-20Q5-18 14 3L0 11-14 3Q-5-18 0-20Z", CLOUD, "thin"),
      shade("M26 16Q27 22 0 22L-12 21 17-2Z", GREEN.slope),
      at(0, -3, eyes(4.8, true)),
      rod("M-23 13Q0 18 23 13M0 16l-6 8M0 16l6 8", CINNABAR.light, 1.4),
      at(7, -27, LEAF, { scale: 1.7 }),
    ),
  moon_cake: () =>
    layers(
      FEET,
      ...Array.from({ length: 12 }, (_, petal) =>
        at(0, -2, disc(0, -19, 6, APRICOT.shade), { turn: petal * 30 }),
      ),
      disc(0, -2, 20, APRICOT.shade, "none"),
      disc(0, -2, 16, GOLD.dark, "thin"),
      at(0, -3, eyes(6.5, true) + at(0, 7, FANGS)),
      line("M8-22l-3 6 4 3M-5-13h7", INK, 1.2),
    ),
  sand_crab: () =>
    at(
      0,
      3,
      crab(CLAY) +
        shape("M-11-2C-11-16 11-16 11-2Z", IRON.light) +
        shape("M0-12Q0-22 8-19Q3-17 3-12Z", CINNABAR.light),
      { scale: 0.88 },
    ),
  barber_crab: () =>
    crab(JADE, scissors) +
    pair(shape("M0 12Q6 9 12 15Q4 17 0 13Z", NAVY, "thin")) +
    shape("M-11-2Q-12-13 0-9Q12-13 11-2Q4-3 0-7Q-4-3-11-2Z", NAVY),
  hermit_crab: () =>
    layers(
      rod("M10-12Q19-13 18-25M-11-21C-22-26-21-10-12-10", AZURITE.rock, 2.4),
      disc(0, -27, 3, GOLD.light),
      oval(0, -12, 15, 13, CLOUD),
      line("M-9-21Q0-18 9-21M-8-12q4-5 8 0t8 0", AZURITE.rock, 1.8),
      at(0, 4, crab(YELLOW), { scale: 0.9 }),
    ),
  drunken_crab: () =>
    at(0, 1, crab(RED) + pair(oval(11, 11, 4, 2.6, CINNABAR.dark, "none")), { turn: -12 }) +
    at(
      3,
      -17,
      disc(0, 4, 8, GOLD.dark) +
        disc(0, -6, 5, GOLD.dark) +
        line("M-5-2H5", CINNABAR.dark, 2.2) +
        rod("M0-11V-14", WOOD, 2),
      { turn: 25 },
    ) +
    disc(-12, -17, 2.6, ICE[0], "thin") +
    disc(-15, -26, 3.6, ICE[0], "thin"),
  paper_slip: () =>
    at(
      0,
      0,
      shape("M-6-5C-22-14-12-29 0-29S22-14 6-5L26-7V3L10 5 17 27H6L0 16-6 27H-17L-10 5-26 3V-7Z", CLOUD) +
        shade("M10 5L17 27H6L0 16V-4H6Z", WHITE[1]) +
        at(0, -17, eyes(5)) +
        line("M-3 0H3L-3 6H3M0-3V11", CINNABAR.dark, 1.5),
      { turn: -10 },
    ),
  bald_brush: () =>
    layers(
      line("M-28 26q10-7 20-1t22-1", NAVY, 3.4),
      pair(rod("M8-2Q17 0 19-9", WOOD, 1.4)),
      line("M-3-26l-2-6M0-26V-33M3-26l3-6", INK, 1.2),
      shape("M-11 4Q-14 16 3 26Q2 20 11 14V4Z", CLOUD),
      shade("M-8 17Q-4 22 3 26Q2 20 8 16L2 18-2 15Z", NAVY),
      slab([-12, -26, 24, 32], GREEN.lawn, 7),
      line("M-12-19H12M-12 2H12", GREEN.pine, 1.8),
      at(0, -9, eyes(5)),
      pair(line("M2-14Q7-17 12-11", CLOUD, 2.4)),
    ),
  ink_stick: () =>
    layers(
      oval(0, 21, 28, 8, IRON.light) + oval(0, 20, 21, 4.5, NAVY, "thin"),
      at(
        0,
        -2,
        slab([-13, -26, 26, 47], IRON.dark, 3) +
          line("M-9-22H9V17H-9ZM-4 6H4M0 3V13M-4 10H4", GOLD.light, 1.3) +
          oval(0, -9, 11, 8, ICE[0], "thin") +
          at(0, -10, eyes(4.6)),
        { turn: 8 },
      ),
      disc(-23, 4, 2.6, NAVY) + disc(24, -4, 2, NAVY),
    ),
  red_seal: () =>
    layers(
      rod("M16 6Q26 8 27 0", GOLD.dark, 1.8) + at(27, -7, COIN),
      pair(oval(15, -20, 7, 2.8, NAVY)),
      shape("M-8-8V-23Q0-31 8-23V-8Z", NAVY),
      slab([-19, -10, 38, 31], GOLD.light, 4),
      slab([11, -10, 8, 31], GOLD.dark, 3, "none"),
      slab([-19, 19, 38, 7], CINNABAR.dark, 1),
      at(0, 3, eyes(7.5, true)),
      pair(line("M1 10Q7 8 9 15", INK, 1.4)),
    ),
  night_ogre: () =>
    ogre(VIOLET, HORN) +
    pair(disc(7, -6, 5.4, NAVY, "thin")) +
    line("M-2-7H2", INK, 1.6) +
    at(-25, 16, disc(0, 0, 8.5, GOLD.light) + disc(0, 0, 3, GOLD.dark, "thin")),
  wrestler_ogre: () =>
    pair(disc(24, 1, 7, RED[0]) + rod("M18 12Q27 12 25 4", RED[0], 6)) +
    ogre(RED, HORNS) +
    line("M-16-15Q0-19 16-15", CLOUD, 3.4) +
    rod("M-14 16H14", CLOUD, 3),
  toll_ogre: () =>
    ogre(JADE, HORN) +
    slab([-32, 11, 64, 7], CLOUD, 2) +
    line("M-24 14.5h6M-9 14.5h6M6 14.5h6M21 14.5h6", CINNABAR.light, 5) +
    at(27, -3, COIN, { scale: 1.1 }),
  ogre_granny: () =>
    rod("M25-18V14", WOOD, 1.8) +
    shape("M22 12H28L33 28H17Z", GOLD.light) +
    disc(0, -25, 7, CLOUD) +
    ogre(ICE, HORNS) +
    shape("M-17-10Q-17-23 0-23T17-10Q6-11 0-18Q-6-11-17-10Z", CLOUD, "thin") +
    shape("M-13 6L0 9 13 6 14 25H-14Z", VIOLET[1]),
  drizzle: () =>
    at(-20, -20, cloud(ICE), { scale: 0.38 }) +
    at(22, -17, cloud(ICE), { scale: 0.3 }) +
    at(0, 2, cloud(ICE), { scale: 0.85 }) +
    at(-13, 20, DROP) +
    at(0, 25, DROP) +
    at(13, 20, DROP),
  pickpocket_gust: () =>
    rod("M-28 15H4C16 15 14 26 6 24M-20 22H-6", CLOUD, 1.8) +
    at(-2, -5, cloud(JADE, true), { turn: -8 }) +
    at(25, 14, LANTERN, { turn: -40, scale: 0.8 }) +
    at(26, -23, COIN, { scale: 0.8 }),
  rainbow_cloud: () =>
    layers(
      line("M-22 6A22 28 0 0 1 22 6", INK, 15.4),
      ...[0, 2, 3, 4].map((hue, band) => {
        const reach = 27 - band * 3.3;
        return line(`M${-reach} 6A${reach} ${reach + 6} 0 0 1 ${reach} 6`, RAINBOW[hue], 3.5);
      }),
      at(0, 14, cloud(WHITE)),
      at(29, -22, SPARK),
    ),
  thunderhead: () =>
    at(-14, 17, BOLT, { turn: 15 }) +
    at(2, 19, BOLT) +
    at(17, 16, BOLT, { turn: -15 }) +
    at(0, -5, cloud(DUSK, true) + at(0, 4, FANGS), { scale: 1.15 }),
};
