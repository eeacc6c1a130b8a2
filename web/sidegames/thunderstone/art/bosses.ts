// The three bosses of the free game, each with the Thunderstone.

import { at, disc, layers, line, oval, pair, shade, shape } from "../../../art/draw";
import { SPARK } from "../../../art/marks";
import { AZURITE, CINNABAR, CLOUD, GOLD, GREEN, INK, IRON, NAVY } from "../../../art/palette";
import { BOLT, eyes, THUNDERSTONE, VIOLET } from "./tones";

export const BOSS_PICTURES: Record<string, () => string> = {
  thunder_eater: () =>
    layers(
      pair(at(30, -18, BOLT, { scale: 0.8 })),
      pair(shape("M0-24Q10-30 15-21Q27-21 25-10Q34-3 27 5Q32 17 20 19Q14 30 0 26Z", CINNABAR.light)),
      pair(shape("M7-18Q9-28 18-31Q15-24 16-15Z", GOLD.light)),
      shape("M-20-6C-20-26 20-26 20-6Q25 24 0 24T-20-6Z", AZURITE.rock),
      at(0, -7, eyes(8, true), { scale: 1.2 }),
      shape("M-14 3Q0-1 14 3Q15 21 0 21T-14 3Z", NAVY, "thin"),
      at(0, 12, THUNDERSTONE, { scale: 0.75 }),
      pair(shape("M7 2L13 3 10 10Z", CLOUD, "thin")),
    ),
  iron_tortoise: () =>
    layers(
      pair(oval(21, 22, 8, 6, GREEN.pine) + line("M20 24v3M24 24v3")),
      pair(shape("M20-6L31-10 27 4ZM10-14L22-20 20-5Z", GOLD.light)),
      shape("M-29 16C-30-26 30-26 29 16Q0 24-29 16Z", IRON.light),
      shade("M29 16Q22 18 15 19Q22 0 12-13Q29-6 29 16Z", IRON.dark),
      line("M-9-14L-12-4H12L9-14M-12-4L-25 3M12-4L25 3", INK, 1.2),
      line("M-28 15Q0 22 28 15", GOLD.light, 3),
      at(0, -21, THUNDERSTONE, { scale: 0.8 }),
      at(
        0,
        14,
        oval(0, 0, 14, 12, GREEN.slope) + at(0, -1, eyes(6.4, true)) + line("M-4 6L0 4 4 6", INK, 1.4),
      ),
    ),
  lampless_queen: () =>
    layers(
      disc(0, -8, 24, VIOLET[0], "none"),
      shape("M-16-12C-16-29 16-29 16-12Q17 8 29 26H-29Q-17 8-16-12Z", NAVY),
      shape("M-7 2H7L20 29H-20Z", VIOLET[1]),
      oval(0, -8, 13, 12, CLOUD),
      shade("M-14-8C-16-25 16-25 14-8Q4-10 0-17Q-4-10-14-8Z", NAVY),
      at(0, -5, eyes(5.6, true)),
      disc(0, 1, 1.4, CINNABAR.dark, "none"),
      shape("M-11-20L-14-30-6-26 0-33 6-26 14-30 11-20Z", GOLD.light),
      at(0, 17, THUNDERSTONE, { scale: 0.75 }),
      pair(disc(9, 19, 2.6, CLOUD) + at(28, -2, SPARK, { scale: 0.8 })),
    ),
};
