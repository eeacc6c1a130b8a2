// The small signs on cards and counters, and the dungeon's exit.

import { at, disc, layers, line, pair, rod, shade, shape, slab, svg } from "../../../art/draw";
import { APRICOT, AZURITE, CINNABAR, CLOUD, GOLD, GREEN, IRON, SKIN, WOOD } from "../../../art/palette";
import { FLAME, THUNDERSTONE, VIOLET } from "./tones";

const SIGNS: Record<string, string> = {
  attack: at(0, 0, shape("M-3 4V-8L0-13 3-8V4Z", AZURITE.water) + rod("M0 5V11M-5 4.5H5", GOLD.dark, 1.6), {
    turn: 45,
  }),
  magic: shape("M0-11Q2-2 11 0Q2 2 0 11Q-2 2-11 0Q-2-2 0-11Z", VIOLET[0]),
  light: at(0, 2, FLAME, { scale: 0.9 }),
  strength: shape("M-10 9L-8-7Q-3-12 1-7Q0-3-3-3L-3 2Q4-5 10 2Q12 11-10 9Z", SKIN),
  weight: rod("M-3-4C-6-12 6-12 3-4", IRON.dark, 1) + shape("M-6-4H6L9 9H-9Z", IRON.light),
  xp: shape("M0-10L3-3.5 10-3 5 2 6.5 9.5 0 5.5-6.5 9.5-5 2-10-3-3-3.5Z", GREEN.lawn),
  gold: disc(0, 0, 9.5, GOLD.light) + slab([-3, -3, 6, 6], WOOD, 0, "none"),
  stone: at(0, 0, THUNDERSTONE, { scale: 0.88 }),
};

export const signSvg = (name: string) => svg([-12, -12, 24, 24], SIGNS[name] ?? "");

export const EXIT = svg(
  [-44, -62, 88, 112],
  layers(
    shape("M-27 44V-16Q0-46 27-16V44Z", APRICOT.light),
    disc(9, -6, 9, GOLD.light, "none"),
    shade("M-27 30L-12 8 2 24 13 14 27 28V44H-27Z", GREEN.slope),
    shade("M-14 44L-3 28H5L16 44Z", CLOUD),
    pair(slab([25, -30, 8, 74], CINNABAR.dark) + slab([22, 40, 14, 7], IRON.light, 1)),
    slab([-33, -32, 66, 8], CINNABAR.light),
    shape("M-42-42Q-30-40-22-56H22Q30-40 42-42Q40-32 30-32H-30Q-40-32-42-42Z", GREEN.pine),
    line("M-38-36Q-35-33-30-33H30Q35-33 38-36M-23-56H23", GOLD.light, 2.4),
  ),
);
