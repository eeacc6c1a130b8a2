// The skies of the nine heavens: three colours from the zenith down, and the things that hang in each.

import { at, disc, layers, line, oval, pair, rod, shade, shape, slab } from "./draw";
import { HEART, SPARK } from "./marks";
import { AZURITE, BLUSH, CINNABAR, CLOUD, CURL, GOLD, GREEN, INK, PAPER, PETAL, WOOD } from "./palette";
import { WISP } from "./scenery";

export interface Sky {
  colours: readonly [string, string, string];
  /** Each is centred on the origin, and about 30 across. */
  things: readonly [string, ...string[]];
}

const TICKET = at(
  0,
  0,
  shape("M-12-8H12V-3A3 3 0 0 0 12 3V8H-12V3A3 3 0 0 0-12-3Z", CLOUD, "thin") +
    line("M-4-3.5H4M-3 0H3M-5 3.5H5", CINNABAR.light, 1.6),
  { turn: -12 },
);
const DOOR = layers(
  shape("M-10 13V-5A10 10 0 0 1 10-5V13Z", CINNABAR.light, "thin"),
  line("M0-15V13"),
  pair(disc(4, 2, 1.8, GOLD.light, "none")),
);
const PEG = slab([-1.5, -13, 3, 9], CURL, 1, "thin");
const HUNG_CLOUD = layers(
  line("M-20-13Q0-7 20-13"),
  shape("M-12-8H12C19-2 14 9 7 7Q2 13-4 8C-13 12-19 0-12-8Z", CLOUD, "thin"),
  pair(at(7, 0, PEG)),
);
const BUBBLES = layers(
  disc(-4, 3, 7, AZURITE.water, "thin"),
  disc(8, -7, 4, AZURITE.water, "thin"),
  line("M-8 2Q-8-1-5-1.5", CLOUD, 1.6),
);
const DRUM = layers(
  shape("M-11-6Q-15 2-11 9Q0 14 11 9Q15 2 11-6Z", CINNABAR.light, "thin"),
  oval(0, -6, 11, 4.5, PAPER, "thin"),
  line("M-8 1h.1M-3 2.4h.1M3 2.4h.1M8 1h.1", GOLD.light, 2),
);
const BOLT = shape("M4-15L-8 2H-1L-4 15L9-4H1Z", GOLD.light, "thin");
const KITE = layers(
  line("M0 8Q-7 13-2 17"),
  shape("M2-15L11-5L0 9L-8-7Z", GREEN.slope, "thin"),
  line("M2-15L0 9M-8-7L11-5", PAPER),
);
const SOCK = layers(
  shape("M-1-13H9V3Q9 6 6 8L-3 13C-10 15-12 7-6 5L-1 2Z", CLOUD, "thin"),
  line("M0-9H8M0-5H8", AZURITE.rock, 2),
);
const UMBRELLA = at(
  0,
  0,
  rod("M0-2V12", WOOD, 1.2) + shape("M-14 0Q0-20 14 0Q7-3 0 0Q-7-3-14 0Z", CINNABAR.light, "thin"),
  { turn: 20 },
);
const STAR = shape("M0-10L3-4 9.5-3 4.7 1.7 5.8 8 0 5-5.8 8-4.7 1.7-9.5-3-3-4Z", GOLD.light, "thin");
const STAR_PLANT = layers(
  rod("M0 0V15", GREEN.slope, 1.2),
  pair(shape("M0 13Q3 5 10 7Q8 14 0 13Z", GREEN.slope, "thin")),
  at(0, -5, STAR),
);
const PEACH = layers(
  shape("M0 10C-15 11-13-5 0-12C13-5 15 11 0 10Z", PETAL, "thin"),
  shade("M0-11Q6-7 8-3Q0 0-8-3Q-6-7 0-11Z", BLUSH),
  pair(shape("M0 10Q6 5 13 9Q7 14 0 10Z", GREEN.slope, "thin")),
);
const STEAMER = layers(
  line("M-4-8Q-7-11-4-15M4-8Q1-11 4-15", CLOUD, 2),
  slab([-12, 0, 24, 11], GOLD.dark, 2, "thin"),
  shape("M-12 0Q0-10 12 0Z", GOLD.pale, "thin"),
  line("M-12 5.5H12", WOOD),
);
const FLAKE = line("M0-6V6M-5.2-3L5.2 3M5.2-3L-5.2 3", "#aebdd0", 1.6);
const FLOATING_DAY = layers(
  line("M-15 12Q-8 9 0 12T15 12", CLOUD, 1.6),
  slab([-7, -9, 14, 16], GOLD.pale, 2, "thin"),
  oval(0, 0, 2.6, 4, CINNABAR.light, "none"),
  slab([-10, 6, 20, 3], WOOD, 1, "thin"),
);
const LOW_SUN =
  shape("M-11 5A11 11 0 0 1 11 5Z", CINNABAR.light, "thin") + line("M-14 9H14M-7 13H7", CLOUD, 1.6);
const WINDOW = layers(
  slab([-12, -12, 24, 24], WOOD, 2, "thin"),
  slab([-9, -9, 18, 18], AZURITE.water, 1, "none"),
  line("M0-9V9M-9 0H9", WOOD, 2),
);
const BOWL = layers(
  line("M-4-5Q-7-9-4-13M4-5Q1-9 4-13", CLOUD, 2),
  shape("M-12-1H12Q11 10 0 11Q-11 10-12-1Z", CLOUD, "thin"),
  line("M-9 4H9", AZURITE.rock, 1.6),
  line("M2-2L15-8", INK, 1.4),
);

export const SKIES: Record<string, Sky> = {
  porch: { colours: ["#f9b98a", "#fcd3a5", "#ffe9c4"], things: [TICKET, DOOR] },
  laundry: { colours: ["#7fbfea", "#a8d6f2", "#d5edf8"], things: [HUNG_CLOUD, BUBBLES] },
  thunder: { colours: ["#6d6399", "#9188b5", "#bdb6d2"], things: [DRUM, BOLT] },
  lost: { colours: ["#d9b45e", "#e8cd88", "#f5e6b8"], things: [KITE, SOCK, UMBRELLA] },
  fields: { colours: ["#27335e", "#35507a", "#4a7a8c"], things: [STAR_PLANT, STAR] },
  banquet: { colours: ["#ee8fa3", "#f6b5be", "#fcdad6"], things: [PEACH, STEAMER] },
  hush: { colours: ["#dfe6ee", "#edf1f5", "#fbfcfd"], things: [FLAKE, "", at(0, 0, WISP, { scale: 0.5 })] },
  yesterday: { colours: ["#a8608a", "#e0836f", "#f7bb74"], things: [FLOATING_DAY, LOW_SUN] },
  window: {
    colours: ["#3f8f94", "#84c0a8", "#ffe7a3"],
    things: [WINDOW, BOWL, at(0, 0, HEART, { scale: 1.8 }), SPARK],
  },
};

/** Where the things hang in a wide picture, as shares of its width and height. */
const SCATTERED = [
  [0.07, 0.22],
  [0.2, 0.1],
  [0.35, 0.2],
  [0.52, 0.09],
  [0.66, 0.2],
  [0.8, 0.1],
  [0.93, 0.26],
  [0.12, 0.52],
  [0.88, 0.56],
] as const;

/** The sky from edge to edge, over a floor of cloud. */
export function skyDrawing(id: string, width: number, height: number, scale = 1): string {
  const sky = SKIES[id];
  if (!sky) return "";
  const band = (top: number, colour: string) =>
    shade(
      `M0 ${top + height / 8}Q${width / 2} ${top - height / 8} ${width} ${top + height / 8}V${height}H0Z`,
      colour,
    );
  const puffs = `q${width / 16} ${-height / 7} ${width / 8} 0`.repeat(8);
  return layers(
    shade(`M0 0H${width}V${height}H0Z`, sky.colours[0]),
    band(0.28 * height, sky.colours[1]),
    band(0.56 * height, sky.colours[2]),
    ...SCATTERED.map(([x, y], index) =>
      at(x * width, y * height + 6 * scale, sky.things[index % sky.things.length] ?? "", { scale }),
    ),
    shade(`M0 ${0.88 * height}${puffs}V${height}H0Z`, CLOUD),
  );
}
