// The ornaments that the heavens add to the island, each centred on the origin, and where each one goes.

import { at, disc, layers, line, oval, pair, rod, shade, shape, slab } from "../draw";
import { SPARK } from "../marks";
import {
  AZURITE,
  BLUSH,
  CINNABAR,
  CLOUD,
  CURL,
  GOLD,
  GREEN,
  INK,
  NAVY,
  PETAL,
  RAINBOW,
  WOOD,
} from "../palette";
import { PEACH_TREE, WISP } from "../scenery";

const TASSEL = rod("M0 0V5", CINNABAR.light, 0.8) + shape("M0 3L3 11H-3Z", CINNABAR.light, "thin");
const PETAL_UP = shape("M0 0C-8-5-5-13 0-18C5-13 8-5 0 0Z", PETAL, "thin") + line("M0-15V-9", BLUSH, 1.6);
const PEACH = shape("M0 3C-5 3-4-2 0-4C4-2 5 3 0 3Z", CINNABAR.light, "thin");

const LANTERN = layers(
  line("M0-22V-8"),
  at(0, 9, TASSEL),
  slab([-4, -11, 8, 21], GOLD.light, 1),
  oval(0, -0.5, 10.5, 8.5, CINNABAR.light),
  oval(0, -0.5, 4, 8, GOLD.light, "none"),
);

const BELL = layers(
  line("M0-22V-10"),
  at(0, 8, TASSEL),
  shape("M-11 8Q-7 4-7-4C-7-14 7-14 7-4Q7 4 11 8Q0 12-11 8Z", GOLD.light),
  shade("M3-11Q7-9 7-4Q7 4 11 8L4 9.6Q3 0 3-11Z", GOLD.dark),
  line("M-7 2H7M-3-6h.1M0-3h.1M3-6h.1", CINNABAR.dark, 1.3),
);

const LOTUS = layers(
  oval(0, 9, 17, 4.5, GREEN.pine),
  at(0, 8, pair(at(0, 0, PETAL_UP, { turn: 68 }) + at(0, 0, PETAL_UP, { turn: 34 })) + PETAL_UP),
);

const KOI = layers(
  shape("M-13 16Q-14 9-8 11Q-4 6 0 11Q6 7 8 12Q14 10 12 16Z", AZURITE.water),
  shape("M6 2L16 5L11 8L10 13Z", CINNABAR.light),
  shape("M-6-11Q0-18 5-9Z", CINNABAR.light),
  shape("M-15-5C-10-16 10-12 9 6C2-1-10 3-15-5Z", CLOUD),
  shade("M-7-11Q0-12 4-7Q-2-2-6-5ZM5-5Q8-2 8.6 3L3 0Z", CINNABAR.light),
  line("M-10.5-6h.1", INK, 2),
);

const CRANE_NEST = layers(
  rod("M-4 3Q-9-4-5-12", CLOUD, 2.6),
  shape("M-7 6C-7-4 8-3 14-2Q12 6 6 7Z", CLOUD),
  shade("M8-2.6L14-2Q13 3 9 6Z", NAVY),
  disc(-5.5, -13, 3, CLOUD),
  line("M-8.5-12.5L-14-11", GOLD.dark, 1.6),
  disc(-5, -15, 1.5, CINNABAR.light, "none"),
  shape("M-14 5H14Q11 14 0 14Q-11 14-14 5Z", CURL),
  line("M-11 7L-2 11M-3 7L7 11M11 7L3 10", WOOD, 1.2),
);

const PEACHES = layers(
  at(0, 17, PEACH_TREE),
  at(-8, 2, PEACH),
  at(8, 0, PEACH),
  at(0, -9, PEACH),
  at(-2, 17, WISP, { scale: 0.6 }),
);

const SMALL_RAINBOW = layers(
  line("M-13 8A13 15 0 0 1 13 8", INK, 13),
  ...RAINBOW.map((colour, band) => {
    const radius = 17.5 - 1.8 * band;
    return line(`M${-radius} 8A${radius} ${radius + 2} 0 0 1 ${radius} 8`, colour, 2);
  }),
  pair(at(12, 11, WISP, { scale: 0.45 })),
);

const STAR_LAMP = layers(
  at(0, 8, TASSEL),
  shape("M0-15L4.5-6 14-4.5 7 2.5 8.6 12 0 7.5-8.6 12-7 2.5-14-4.5-4.5-6Z", GOLD.light),
  disc(0, 0, 4.5, CLOUD, "none"),
);

const GOURD = layers(
  slab([-2, -19, 4, 5], WOOD, 1),
  shape("M-3-3C-11-8-5-16 0-15C5-16 11-8 3-3C16 2 11 16 0 15C-11 16-16 2-3-3Z", GOLD.light),
  shade("M6-1.5C15 4 10 16 0 15Q10 9 6-1.5Z", GOLD.dark),
  rod("M-4-3H4Q10-5 12 2", CINNABAR.light, 1.2),
  line("M-7 6Q-7 3-4 1.5", CLOUD, 1.4),
);

export const ORNAMENTS: Record<string, { drawing: string; x: number; y: number }> = {
  lantern: { drawing: LANTERN, x: 14, y: 188 },
  bell: { drawing: BELL, x: 345, y: 188 },
  lotus: { drawing: LOTUS, x: 14, y: 232 },
  koi: { drawing: KOI, x: 344, y: 230 },
  crane_nest: { drawing: CRANE_NEST, x: 102, y: 38 },
  peach_tree: { drawing: PEACHES, x: 344, y: 124 },
  rainbow: { drawing: SMALL_RAINBOW, x: 254, y: 2 },
  star_lamp: { drawing: STAR_LAMP, x: 104, y: 0 },
  golden_gourd: { drawing: GOURD, x: 10, y: 118 },
};

const ROUND_MARKS = [at(13, -13, SPARK), at(-13, -13, SPARK), at(0, -21, SPARK, { scale: 0.8 })];

/** Draws the ornaments. Each repeat of an id, as the heavens come round again, adds a spark, up to three. */
export function adornment(ids: readonly string[]): string {
  return layers(
    ...Object.entries(ORNAMENTS).map(([id, { drawing, x, y }]) => {
      const times = ids.filter((each) => each === id).length;
      return times ? at(x, y, drawing + layers(...ROUND_MARKS.slice(0, times - 1))) : "";
    }),
  );
}
