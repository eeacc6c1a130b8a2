// What each solar term sets on the cloud beside the hall. Each is about 44 across, with its foot at the origin.

import { at, disc, layers, line, oval, pair, rod, shade, shape, slab } from "../draw";
import { smoke } from "../marks";
import {
  APRICOT,
  AZURITE,
  BLUSH,
  CINNABAR,
  CLOUD,
  CURL,
  GOLD,
  GREEN,
  INK,
  IRON,
  NAVY,
  PAPER,
  PETAL,
  WOOD,
} from "../palette";
import { DEWDROP } from "./weather";

export const ORANGE = "#f59a45";

export function eyes(x: number, y: number, apart: number): string {
  return line(`M${x - apart} ${y}h.1M${x + apart} ${y}h.1`, INK, 2.2);
}

export function steam(y: number): string {
  return at(0, y, smoke(0.5), { scale: 0.65 });
}

export function bowl(colour: string, heap: string): string {
  return layers(
    slab([-7, -3, 14, 3], colour, 1),
    heap,
    shape("M-19-17H19Q17-2 0-2Q-17-2-19-17Z", colour),
    line("M-13-11q3-3 6.5 0t6.5 0t6.5 0t6.5 0", CLOUD, 1.4),
  );
}

function basket(heap: string): string {
  return heap + shape("M-19-14H19L15 0H-15Z", APRICOT.dark) + line("M-17-7H17M-8-14V0M0-14V0M8-14V0", WOOD);
}

export const PORRIDGE = layers(
  steam(-24),
  bowl(
    WOOD,
    shape("M-17-17Q0-30 17-17Z", "#b56a72") +
      line("M-8-20h.1M6-20h.1", GOLD.light, 3) +
      line("M-1-21h.1", CLOUD, 3),
  ),
);

export const ICE = layers(
  shape("M-19 0L-21-20-14-28-7-19-6 0ZM7 0L8-22 16-31 21-20 18 0Z", AZURITE.water),
  shape("M-9 0V-32L0-44 9-32V0Z", AZURITE.water),
  shade("M0-44L9-32V0H1Z", "#8fc0d4"),
  line("M-5-30V-14M-16-19V-10M13-22V-14", CLOUD, 2),
);

export const CLAY_OX = layers(
  rod("M-4-8V-2M3-8V-2M15-8V-2", CURL, 4),
  shape("M-9-22Q4-29 17-23Q23-14 17-7H-7Z", CURL),
  shape("M1-25H12V-13H1Z", CINNABAR.light, "thin"),
  at(-11, -27, pair(shape("M4-2Q12-3 10-12Q8-7 2-6Z", PAPER, "thin"))),
  oval(-11, -23, 9, 9, CURL),
  oval(-11, -17.5, 6.5, 4.2, APRICOT.light, "thin"),
  eyes(-11, -25, 4),
  line("M-13-17.5h.1M-9-17.5h.1", WOOD, 1.5),
);

export const UMBRELLA = at(
  -4,
  0,
  layers(
    rod("M0-1V-43", WOOD, 1.6),
    shape("M-23-24Q-14-40 0-40Q14-40 23-24Q0-18-23-24Z", CINNABAR.light),
    line("M-16-32Q0-27 16-32", GOLD.light, 2.4),
    line("M0-40L-12-22M0-40V-21M0-40L12-22", CINNABAR.dark),
  ),
  { turn: 14 },
);

export const FROG = layers(
  shape("M17-46L6-31H13L8-19 23-35H16L22-46Z", GOLD.light, "thin"),
  at(-5, 0, pair(oval(12, -4, 6, 4, GREEN.pine) + disc(7, -22, 5, GREEN.slope))),
  oval(-5, -11, 14, 11, GREEN.slope),
  oval(-5, -5, 8, 5, GOLD.pale, "none"),
  at(-5, -22, pair(disc(7, 0, 3, CLOUD, "none"))),
  eyes(-5, -22, 7),
  oval(-5, -14, 2, 2.4, CINNABAR.dark, "thin"),
);

const SWALLOW = layers(
  shape("M-13 0Q-9-6-3-3Q2-15 13-15Q7-8 6-2L19-3 10 2 18 7 3 4Q-8 7-13 0Z", NAVY, "thin"),
  shade("M-9 2Q-2 0 4 3.5Q-4 6.5-9 2Z", CLOUD),
  disc(-10, 1, 1.8, CINNABAR.light, "none"),
  line("M-8-2h.1", CLOUD, 1.4),
);
export const SWALLOWS = at(4, -34, SWALLOW, { turn: 12 }) + oval(13, -8, 6, 8, PAPER) + at(-8, -14, SWALLOW);

export const KITE = layers(
  line("M4-30Q-14-16-14 0", INK),
  rod("M2-16Q-4-8 6-6T16-3", CINNABAR.light, 1.6),
  shape("M8-48L23-32 2-14-9-37Z", GOLD.light),
  shade("M8-48L23-32 6-34.5ZM-9-37L6-34.5 2-14Z", CINNABAR.light),
  line("M8-48L2-14M-9-37L23-32"),
);

export const TEAPOT = layers(
  at(-19, 0, steam(-22)),
  rod("M12-19Q25-20 21-9Q18-5 13-6", GREEN.pine, 2),
  shape("M-10-6Q-20-8-21-21H-17Q-15-15-10-16Z", GREEN.slope),
  disc(1, -27, 2.4, GOLD.light, "thin"),
  shape("M-7 0C-19-8-13-25 1-25C15-25 21-8 9 0Z", GREEN.slope),
  line("M-8-20Q1-17 10-20", INK),
  shade("M-4-7Q-3-14 6-13Q5-6-4-7Z", PAPER),
);

export const STEELYARD = layers(
  rod("M2 0V-42", WOOD, 2.4),
  rod("M-16-33L22-41", GOLD.dark, 2),
  line("M-13-33L-22-13M-13-33L-4-13M18-40V-30"),
  shape("M15-30H21L23-21H13Z", IRON.dark, "thin"),
  ...[-17, -9, -13].map((x, index) => disc(x, index > 1 ? -20 : -15, 3.6, CINNABAR.light, "thin")),
  shape("M-24-13H-2Q-13-3-24-13Z", GOLD.light),
);

export const SILKWORM = layers(
  shape("M-23-6Q-8-20 22-8Q4 6-23-6Z", GREEN.pine),
  line("M-20-6Q0-4 18-7", GREEN.lawn),
  ...[14, 8, 1, -5].map((x, index) => disc(x, -13 - index ** 2 * 0.7, 5.5, CLOUD)),
  disc(-10, -28, 7.5, CLOUD),
  eyes(-11, -29, 3),
  line("M-15.5-25.5h.1M-6-25.5h.1", BLUSH, 2.4),
);

const EAR =
  rod("M0 18V-8", GOLD.dark, 1.2) +
  oval(0, -15, 3.6, 9, GOLD.light, "thin") +
  line("M0-21V-29M-2-17H2M-2-12H2", CURL);
export const SHEAF = layers(
  ...[-34, 34, -17, 17, 0].map((turn) => at(0, -18, EAR, { turn })),
  slab([-5, -19, 10, 4], CINNABAR.light, 1, "thin"),
);

const LOTUS_PETAL = shape("M0 0C-9-6-6-15 0-21C6-15 9-6 0 0Z", PETAL, "thin") + line("M0-17V-11", BLUSH, 2);
export const LOTUS = layers(
  rod("M0-4V-22", GREEN.pine, 1.8),
  oval(0, -5, 22, 5.5, GREEN.pine),
  line("M-14-5H14M-6-8L6-2M6-8L-6-2", GREEN.lawn),
  ...[-72, 72, -36, 36, 0].map((turn) => at(0, -20, LOTUS_PETAL, { turn })),
);

export const FAN = at(
  -4,
  0,
  layers(
    rod("M0 0V-14", WOOD, 2.2),
    disc(0, -28, 16, PAPER),
    oval(0, -28, 4, 8, WOOD, "thin"),
    pair(
      shape("M1-32Q10-26 7-17Q1-20 1-32Z", AZURITE.water, "thin") +
        disc(3.5, -35, 1.6, CINNABAR.light, "thin"),
    ),
  ),
  { turn: 12 },
);

export const MELON = layers(
  disc(7, -17, 15, GREEN.slope),
  line("M7-32V-3M0-30Q-7-17 0-4M14-30Q21-17 14-4", GREEN.dark, 2.4),
  shape("M-23-16H9A16 16 0 0 1-23-16Z", GREEN.pine),
  shade("M-20-16H6A13 12.5 0 0 1-20-16Z", "#f0685a"),
  line("M-14-12v1M-7-9v1M0-12v1", INK, 1.8),
);

export const FIRST_LEAF = layers(
  rod("M14 0L18-38", WOOD, 1.8),
  shape("M11-14H20L23 0H5Z", APRICOT.dark),
  line("M12-9L10 0M16-9V0M19-9L20 0", WOOD),
  at(
    -8,
    -22,
    shape("M0 12L-11 9-8 3-16-6-7-6 0-18 7-6 16-6 8 3 11 9Z", GOLD.light) +
      line("M0 18V-11M0 7L-10-3M0 7L10-3", CURL, 1.2),
    { turn: -20 },
  ),
);

export const DUCK = layers(
  shape("M-14-16Q2-22 14-18L22-24Q24 0 2 0Q-17 0-14-16Z", CLOUD),
  shape("M-16-29L-25-26-16-23Z", ORANGE, "thin"),
  disc(-9, -27, 8.5, CLOUD),
  line("M-12-29h.1", INK, 2.2),
  line("M-2-13Q4-3 14-12", CURL, 1.4),
  line("M-8-24h.1", BLUSH, 3),
);

const REED = rod("M0 0Q0-16 3-26", GREEN.slope, 1.2) + shape("M2-24Q-3-38 10-45Q12-32 2-24Z", CLOUD, "thin");
export const REEDS = layers(
  at(-9, 0, REED, { turn: -18 }),
  at(5, 0, REED, { turn: 12, scale: 0.9 }),
  at(-2, 0, REED),
  at(-15, -5, DEWDROP, { scale: 1.5 }),
  at(15, -4, DEWDROP, { scale: 1.2 }),
);

export const PUMPKIN = layers(
  rod("M0-25Q0-32 5-33", GREEN.pine, 2.6),
  pair(oval(10, -13, 11, 12.5, ORANGE)),
  oval(0, -13, 9, 13, ORANGE, "thin"),
  shape("M-2-27Q-10-37-17-29Q-10-23-2-27Z", GREEN.slope, "thin"),
  line("M-3-20Q-5-15-4-11", GOLD.light, 1.8),
);

const GOOSE = layers(
  shape("M-2 0Q0-11 10-13Q9-5 6 0Z", CURL, "thin"),
  shape("M-14-3Q-11-6-8-2Q2-4 11 1Q0 6-8 1Z", APRICOT.light, "thin"),
  line("M-14-3L-17-2", ORANGE, 1.8),
);
export const GEESE = at(11, -38, GOOSE) + at(-7, -24, GOOSE, { scale: 1.15 }) + at(11, -10, GOOSE);

export const PERSIMMON = oval(0, 0, 4.6, 4, ORANGE, "thin") + line("M-2.5-3.5H2.5M0-5V-2.5", GREEN.dark, 1.6);
export const PERSIMMONS = basket(
  layers(at(0, -27, PERSIMMON, { scale: 1.7 }), pair(at(9, -17, PERSIMMON, { scale: 1.7 }))),
);

const DUMPLING =
  shape("M-10 2Q-8-10 0-10Q8-10 10 2Z", CLOUD, "thin") + line("M-4-8l1 3M0-9v3M4-8l-1 3", CURL);
export const DUMPLINGS = steam(-28) + basket(at(0, -22, DUMPLING) + pair(at(9, -15, DUMPLING)));

export const PICKLE_JAR = layers(
  shape("M-10 0C-22-12-20-26-8-30H8C20-26 22-12 10 0Z", WOOD),
  slab([-11, -34, 22, 5], CINNABAR.light, 2),
  shape("M-12-33Q-10-41-2-39Q9-43 12-33Q0-30-12-33Z", CLOUD, "thin"),
  slab([-4.5, -28, 9, 21], GOLD.light, 0, "thin"),
  line("M-2-24H2L-2-19H2L-2-14H2M0-25V-10", CINNABAR.dark),
);

export const SNOW_DISCIPLE = layers(
  oval(0, -10, 16, 11, CLOUD),
  disc(0, -41, 4.5, CLOUD),
  rod("M-7-41H7", WOOD, 1),
  disc(0, -28, 11, CLOUD),
  shape("M-10-21Q0-16 10-21V-17L8-16 10-7H5L3-15Q-4-14-10-17Z", CINNABAR.light, "thin"),
  line("M-7-29q2 2 4 0M3-29q2 2 4 0", INK, 1.3),
  line("M0-25.5h.1", ORANGE, 3),
);

export const BRAZIER = layers(
  shape("M-12-16C-18-27-8-29-7-36Q-3-33-2-30Q-2-39 4-44C5-34 18-29 12-16Z", CINNABAR.light),
  shade("M-6-16Q-8-24-2-25Q1-27 2-32Q10-22 6-16Z", GOLD.light),
  pair(rod("M10-8L14-1", IRON.dark, 2.6)),
  shape("M-20-18H20Q17-5 0-5Q-17-5-20-18Z", IRON.dark),
  line("M-10-12h.1M0-11h.1M10-12h.1", GOLD.light, 2.6),
);
