// The bosses that the storybook brings, each with the Thunderstone.

import { at, disc, layers, line, oval, pair, rod, shade, shape, slab } from "../../../art/draw";
import { SNORE, SPARK } from "../../../art/marks";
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
  PETAL,
  WOOD,
} from "../../../art/palette";
import { fox, JUDGES_CAP } from "./monsters";
import { CLAY, COIN, eyes, FLAME, STEAM, THUNDERSTONE, VIOLET, WHITE } from "./tones";

const stone = (x: number, y: number, scale = 0.7) => at(x, y, THUNDERSTONE, { scale });
const spectacles = (apart: number, radius: number) =>
  pair(line(`M${apart - radius} 0a${radius} ${radius} 0 1 0 0-.1M0 0H${apart - radius}`, GOLD.dark, 1.5));
const TURNIP_LEAF = shape("M0 0C-9-8-7-20 0-22C7-20 9-8 0 0Z", GREEN.slope) + line("M0-2V-16", GREEN.pine);

export const STORY_BOSS_PICTURES: Record<string, () => string> = {
  turnip_king: () =>
    layers(
      shape("M-18 0Q-30 12-30 26H30Q30 12 18 0Z", CINNABAR.dark),
      pair(at(5, -13, TURNIP_LEAF, { turn: 62 }) + at(3, -12, TURNIP_LEAF, { turn: 26 })),
      shape("M0-15C28-15 27 16 5 24L1 32-4 24C-27 16-28-15 0-15Z", CLOUD),
      shade("M-20-3C-15-19 15-19 20-3Q10-7 0-4Q-10-7-20-3Z", VIOLET[0]),
      at(0, 4, eyes(8, true)),
      pair(shape("M0 11Q7 7 14 14Q5 17 0 12Z", APRICOT.dark, "thin")),
      shape("M-12-11L-14-21-7-17H7L14-21 12-11Z", GOLD.light),
      stone(0, -21),
    ),
  well_frog: () =>
    layers(
      disc(0, -7, 26, GOLD.pale, "none"),
      pair(disc(12, -17, 8, GREEN.slope)),
      shape("M-22 16C-30-22 30-22 22 16Z", GREEN.slope),
      pair(disc(12, -17, 5, CLOUD, "none") + line("M8-18H16", INK, 1.6) + disc(12, -16, 2, INK, "none")),
      oval(0, 10, 15, 10, PAPER, "none"),
      line("M-15-6Q0 1 15-6", INK, 1.5),
      pair(oval(18, -5, 3, 2, BLUSH, "none")),
      slab([-29, 16, 58, 14], IRON.light, 3),
      line("M-29 23H29M-12 16V23M12 16V23M0 23V30", IRON.dark, 1.2),
      stone(0, 9),
      pair(oval(12, 15, 6, 3.4, GREEN.pine)),
    ),
  hot_pot: () =>
    layers(
      at(-20, -4, STEAM) + at(20, -4, STEAM),
      pair(
        at(12, 26, FLAME, { scale: 0.55 }) +
          rod("M25 0C37-2 35 12 23 10", GOLD.dark, 1.8) +
          rod("M17 19L21 28", GOLD.dark, 3),
      ),
      shape("M-27-7C-30 32 30 32 27-7Z", GOLD.dark),
      oval(0, -7, 27, 7, CINNABAR.dark),
      shape("M-9-6L-6-20H6L9-6Q0-3-9-6Z", GOLD.light),
      disc(-17, -8, 3.4, CLOUD, "thin") + slab([13, -11, 7, 6], GREEN.lawn, 2, "thin"),
      stone(0, -25),
      at(0, 6, eyes(11, true)),
      shape("M-11 11H11Q9 20 0 20T-11 11Z", NAVY, "thin"),
      shade("M-9 11l2.2 4 2.3-4 2.2 4 2.3-4 2.2 4 2.3-4 2.2 4 2.3-4Z", CLOUD),
    ),
  piggy_magistrate: () =>
    layers(
      oval(0, 16, 24, 14, CINNABAR.dark),
      pair(shape("M11-14L25-15 21-2Z", BLUSH)),
      oval(0, -4, 20, 16, PETAL),
      at(0, -2, JUDGES_CAP),
      at(0, -7, eyes(9.5, true)),
      oval(0, 1, 7, 5, BLUSH, "thin") + pair(oval(2.6, 1, 1.2, 1.8, INK, "none")),
      stone(0, 20),
      pair(disc(10, 20, 3.6, PETAL) + at(28, 24, COIN) + at(30, 6, COIN, { scale: 0.7 })),
    ),
  bookworm: () =>
    layers(
      shape("M-32 28V16Q-14 10 0 17Q14 10 32 16V28Q14 23 0 30Q-14 23-32 28Z", CLOUD),
      line("M0 17V30M-26 20q9-3 19 0M9 23q9-3 17-1", APRICOT.dark, 1.2),
      oval(-14, 19, 8, 3.4, NAVY, "none"),
      disc(-14, 12, 7, GREEN.slope) + disc(-13, 3, 8, GREEN.lawn) + disc(-7, -3, 8, GREEN.slope),
      rod("M-4 6Q8 12 16 8", GREEN.slope, 2),
      stone(22, 6),
      oval(2, -12, 15, 12.5, GREEN.lawn),
      at(2, -11, pair(disc(6.6, 0, 5.4, CLOUD, "none")) + eyes(6.6) + spectacles(6.6, 5.4)),
      shape("M-9-21L-7-31H11L13-21Q2-24-9-21Z", AZURITE.dark),
      line("M11-29Q20-29 21-18", CINNABAR.light, 2),
    ),
  fox_granny: () =>
    layers(
      at(0, -20, disc(0, 0, 7, WHITE[1]) + rod("M-11-6L11 0", CINNABAR.dark, 1)),
      fox([WHITE[0], GOLD.dark], [-104, 104, -80, 80, -58, 58, -38, 38, 0]),
      shape("M-11 9L0 13 11 9 14 27H-14Z", VIOLET[1]),
      at(0, -3, spectacles(7.5, 5)),
      stone(0, 21),
    ),
  ox_champion: () =>
    layers(
      slab([-35, 24, 70, 8], WOOD, 4),
      pair(rod("M14 6Q29 12 28-1", CLAY[1], 7) + disc(28, -5, 6, CLAY[0])),
      slab([-18, -2, 36, 28], CLAY[1], 10),
      slab([-18, 15, 36, 8], CINNABAR.light, 2),
      pair(shape("M9-21Q21-20 21-32Q30-16 13-13Z", PAPER) + oval(18, -10, 5, 3, CLAY[1])),
      slab([-14, -24, 28, 28], CLAY[0], 11),
      shade("M-7-24H7L3-17 0-20-3-17Z", WOOD),
      at(0, -11, eyes(6.5, true)),
      oval(0, 0, 12, 7, PETAL) + pair(disc(4.4, -1, 1.4, INK, "none")),
      line("M-3.4 2a4 4 0 1 0 6.8 0", GOLD.dark, 1.8),
      stone(0, 20, 0.65),
    ),
  owl_examiner: () =>
    layers(
      rod("M27 20L31-10", CINNABAR.dark, 1.8) + shape("M31-9Q26-14 32-22Q36-14 31-9Z", CINNABAR.light),
      pair(shape("M14 0Q29 6 24 24Q14 20 14 0Z", WOOD) + line("M5 27v4M9 27v4", GOLD.dark, 2.2)),
      shape("M-20-22L-10-18H10L20-22C26 10 20 28 0 28S-26 10-20-22Z", CLAY[1]),
      oval(0, 16, 13, 11, PAPER, "none"),
      pair(
        disc(9, -6, 9, CLOUD, "thin") +
          disc(8, -6, 5, GOLD.light, "none") +
          disc(8, -6, 2.8, INK, "none") +
          line("M2-11L17-15", INK, 2.2),
      ),
      shape("M-3-1H3L0 6Z", GOLD.dark, "thin"),
      shape("M-9-18V-27L0-32 9-27V-18Z", NAVY) + disc(0, -24, 2, GREEN.lawn, "none"),
      stone(0, 17),
    ),
  dream_tapir: () =>
    layers(
      shape("M-26 29C-37 29-35 17-26 18H26C35 17 37 29 26 29Z", CLOUD),
      oval(9, 7, 22, 16, VIOLET[1]),
      shade("M6-9Q18-10 24-4Q20 8 24 18Q16 24 6 23Q12 8 6-9Z", CLOUD),
      oval(-6, 22, 6, 4, VIOLET[1]) + oval(22, 22, 6, 4, VIOLET[1]),
      at(-8, -20, pair(disc(10, 0, 5, VIOLET[1]) + disc(10, 0, 2.2, PETAL, "none"))),
      oval(-8, -6, 16, 14, VIOLET[0]),
      rod("M-9-1Q-11 12-22 9", VIOLET[0], 6),
      at(-8, -8, pair(line("M4.5 0q3 3 6 0", INK, 1.5) + oval(11, 5, 2.4, 1.5, BLUSH, "none"))),
      stone(-27, 2),
      at(17, -20, SNORE) + at(27, -27, SNORE, { scale: 0.7 }) + at(-28, -22, SPARK),
    ),
};
