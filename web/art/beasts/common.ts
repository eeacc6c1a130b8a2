// The ten beasts that come to the nest first.

import { at, disc, layers, line, oval, pair, rod, shade, shape, slab, turned } from "../draw";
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
  PETAL,
  RAINBOW,
  WOOD,
} from "../palette";
import { cheeks, eyes, face, MUZZLE, type Species, sitting } from "./parts";

const SOOT = "#4a4450";
const FOX = "#f08a4b";
const OTTER = "#a9795a";

export const COMMON: Record<string, Species> = {
  bamboo_bear: (blinks) =>
    layers(
      oval(0, -9, 12, 9, CLOUD),
      pair(oval(8, -2.5, 4.4, 3.2, SOOT, "thin") + disc(9, -30, 4, SOOT)),
      oval(0, -22, 12, 10, CLOUD),
      pair(turned(-25, 5, -22, oval(5, -22, 3, 3.8, SOOT, "none"))),
      at(0, -22.4, eyes(blinks, 4.8, CLOUD) + cheeks(9) + MUZZLE),
      rod("M9-4L17-24", GREEN.slope, 2.2),
      shape("M17-24q-1-7 5-9q1 7-5 9ZM16-20q5-4 7 0q-4 3-7 0Z", GREEN.lawn, "thin"),
      pair(oval(9, -10.5, 3.8, 2.8, SOOT, "thin")),
    ),
  dappled_deer: (blinks) =>
    layers(
      rod("M-5-8V-1M0-8V-1M9-8V-1M13-8V-1", APRICOT.light, 2),
      shape("M14-15q5-5 5 1q-2 3-5 1Z", CLOUD, "thin"),
      oval(4, -12, 11.5, 6.5, CLOUD),
      ...RAINBOW.slice(0, 5).map((dye, n) => disc(2 + n * 2.7, -13.6 + (n % 2) * 3.4, 1.5, dye, "none")),
      at(
        -6,
        -23,
        pair(rod("M4-7L6-15M5-11l4-2", GOLD.light, 1.6) + shape("M8-3q5-6 8-2q-2 5-8 4Z", PETAL, "thin")),
      ),
      oval(-6, -23, 9.8, 8.2, CLOUD),
      face(-6, -23, blinks),
    ),
  ember_fox: (blinks) =>
    layers(
      shape("M6-3C24-2 24-17 19-28Q17-21 14-22Q8-14 6-3Z", FOX),
      shade("M19-28Q22-21 21-16Q17-14 13-19L14-22Q17-21 19-28Z", GOLD.light),
      sitting(FOX, CLOUD, SOOT),
      pair(shape("M2-28L11-38L11.5-23Z", FOX) + shade("M6-28L9.6-33L10-26Z", SOOT)),
      shape("M-13-19Q-11-30 0-30T13-19Q8-12 0-12T-13-19Z", FOX),
      shade("M-12-19Q-4-22 0-18Q4-22 12-19Q8-12.5 0-12.5T-12-19Z", CLOUD),
      shade("M0-29q3 3 0 5q-3-2 0-5Z", GOLD.light),
      face(0, -20.5, blinks),
    ),
  bifang: (blinks) =>
    layers(
      rod("M0-9V-1M-4-.5H4", GOLD.dark, 1.5),
      shape("M7-16L20-22L17-15L21-12L8-10Z", CINNABAR.light),
      oval(1, -15, 10.5, 7.5, AZURITE.rock),
      shape("M1-18q9-3 10 4q-7 4-10-4Z", AZURITE.dark, "thin"),
      shape("M-7-32q-3-6 2-8q0 4 2 3q1-3 4-2q-2 3-1 7Z", CINNABAR.light, "thin"),
      oval(-4, -26, 9.5, 8, AZURITE.rock),
      disc(-3, -13, 1.3, CINNABAR.light, "none"),
      face(-4, -27, blinks, shape("M-2.4 1.5H2.4L0 6.5Z", CLOUD, "thin")),
    ),
  lucky_boar: (blinks) =>
    layers(
      rod("M14-13q6-1 5-5q-3-2-3 2q2 3 5 0", BLUSH, 1.2),
      pair(slab([4, -6, 5, 6], BLUSH, 2, "thin")),
      oval(0, -14, 15, 12, PETAL),
      pair(shape("M5-24Q13-32 15-20Q10-19 5-24Z", BLUSH, "thin")),
      rod("M0-26q0-7 5-10", GOLD.dark, 1),
      ...[0, 1, 2].map((n) => oval(3 + n * 2.6, -34 - n * 0.9, 1.6, 2.3, GOLD.light, "thin")),
      at(0, -16.5, eyes(blinks, 6.4) + cheeks(10)),
      pair(shape("M4-8q4 0 4-5q-2 2-4 2Z", CLOUD, "thin")),
      oval(0, -11, 4.8, 3.5, BLUSH, "thin"),
      pair(oval(1.7, -11, 0.7, 1.2, INK, "none")),
    ),
  dijiang: (blinks) =>
    layers(
      pair(
        turned(
          blinks ? 14 : 0,
          8,
          -20,
          shape("M8-22Q12-36 21-33Q21-24 8-22ZM10-18Q18-26 22-20Q19-14 10-18Z", CLOUD, "thin"),
        ),
      ),
      ...[-10, -6, -2, 2, 6, 10].map((x) => slab([x - 1.7, -7, 3.4, 7], CINNABAR.light, 1.7, "thin")),
      shape("M-14-13C-15-31 15-31 14-13Q14-4 0-4T-14-13Z", GOLD.light),
      shade("M-7-25Q0-28 7-25Q4-20 0-22Q-4-20-7-25Z", CINNABAR.light),
      pair(oval(7.5, -12, 2.8, 1.7, BLUSH, "none")),
      line("M-1-32v-6l4 1", INK, 1.1),
      disc(-2.3, -32, 1.5, INK, "none"),
    ),
  pixiu: (blinks) =>
    layers(
      pair(shape("M8-12Q14-24 21-20Q17-18 19-14Q15-14 15-10Z", GREEN.slope, "thin")),
      sitting(GOLD.light, GOLD.pale),
      ...[-11, -8, 8, 11].map((x) => disc(x, Math.abs(x) > 9 ? -20 : -27, 4, GOLD.dark, "thin")),
      shape("M-2.5-29Q-2-37 4-38Q2-34 2.5-29Z", CLOUD, "thin"),
      oval(0, -21, 11, 9, GOLD.light),
      face(0, -22.5, blinks),
      disc(0, -13.5, 4, GREEN.slope, "thin"),
      slab([-1.2, -14.7, 2.4, 2.4], INK, 0, "none"),
    ),
  moon_rabbit: (blinks) =>
    layers(
      at(-3, 0, sitting(CLOUD, CLOUD)),
      shape("M-10-25C-14-43-3-43-4-26ZM-1-26C-2-38 5-42 11-35Q5-35 4-25Z", CLOUD),
      oval(-7.6, -32, 1.3, 4.6, PETAL, "none"),
      oval(-3, -19.5, 10.5, 8.5, CLOUD),
      at(-3, -19.5, eyes(blinks, 4.6, CINNABAR.dark) + cheeks() + MUZZLE),
      rod(blinks ? "M13-5L10-15" : "M13-9L10-20", WOOD, 2.4),
      shape("M7-8H20Q20 0 13.5 0T7-8Z", GREEN.slope),
      oval(8, -12, 3, 2.1, CLOUD, "thin"),
    ),
  river_otter: (blinks) =>
    layers(
      shape("M-5-1Q-22 1-21-11Q-15-5-6-8Z", OTTER),
      pair(oval(5, -1.2, 3.8, 2, WOOD, "thin")),
      shape("M-8-20Q-12-2 0-2T8-20Z", OTTER),
      oval(0, -10, 5, 6.5, APRICOT.light, "none"),
      pair(disc(9.5, -29, 2.4, OTTER)),
      oval(0, -25, 11, 8.3, OTTER),
      oval(0, -21.5, 7.5, 4.4, APRICOT.light, "none"),
      face(0, -25.5, blinks),
      pair(line("M9-22l5-1M9-20.5l4.5 1.5", INK, 0.7)),
      oval(0, -11.5, 3.8, 3, IRON.light, "thin"),
      pair(oval(4.6, -12, 2.4, 1.8, OTTER, "thin")),
    ),
  little_kun: (blinks) =>
    layers(
      shape("M-11-1a3 3 0 0 1 2-5a5 4 0 0 1 9-1a4 4 0 0 1 8 1a3 3 0 0 1 1 5Z", CLOUD, "thin"),
      rod("M-4-29v-5q-2-4-5-1M-4-34q2-4 5-1", AZURITE.water, 1.3),
      shape(
        "M-18-17C-18-33 7-32 10-19Q14-19 14-24Q9-27 11-31Q16-30 17-27Q20-30 23-28Q22-24 19-23C19-3-18-3-18-17Z",
        RAINBOW[4],
      ),
      shade("M-17-14Q-4-11 11-12C2-5-14-7-17-14Z", CLOUD),
      shape("M3-15q8-3 8 5q-6 1-8-5Z", CLOUD, "thin"),
      face(-6, -19, blinks, line("M-2 2.5q2 2 4 0", INK, 1)),
    ),
};
