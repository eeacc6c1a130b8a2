// What each festival sets on the cloud beside the hall, and the string that it hangs before the hall.

import { at, disc, layers, line, oval, pair, rod, shade, shape, slab } from "../draw";
import { HEART, SPARK } from "../marks";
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
  PAPER,
  PETAL,
  WOOD,
} from "../palette";
import { bowl, eyes, ORANGE, steam } from "./termEmblems";

/** In the island's coordinates. The things hang from their origins, and take turns. */
export function bunting(...things: string[]): string {
  const hung = [-40, -20, 0, 20, 40].map((x, index) =>
    at(178 + x, 96 - x ** 2 / 196, things[index % things.length] ?? ""),
  );
  return rod("M122 80Q178 112 234 80", CINNABAR.dark, 0.8) + layers(...hung);
}

export const LUCKY_PAPER =
  shape("M0 0L7 7 0 14-7 7Z", CINNABAR.light, "thin") + line("M0 4L3 7 0 10-3 7Z", GOLD.light, 1.2);
export const FIRECRACKERS = layers(
  ...[2, 7, 12].map((y) => pair(at(0, y, slab([0, -1.6, 6, 3.2], CINNABAR.light, 1, "thin"), { turn: 25 }))),
  line("M0 0V17", GOLD.light, 1.2),
);

export const LION = layers(
  shape("M-21 0Q-26-22-16-33Q0-45 16-33Q26-22 21 0Z", CINNABAR.light),
  shape("M-4-37L0-48 4-37Z", GOLD.light, "thin"),
  pair(
    disc(17, -35, 5, GOLD.light) +
      oval(9, -25, 8, 7.5, GOLD.light, "thin") +
      disc(9, -24, 4.6, CLOUD, "thin"),
  ),
  pair(disc(8, -24, 2.2, INK, "none")),
  shape("M-15-12H15Q12-2 0-2Q-12-2-15-12Z", CINNABAR.dark, "thin"),
  rod("M-16-13Q-8-9 0-13Q8-9 16-13M-14-1Q0 3 14-1", CLOUD, 3.4),
  oval(0, -17, 4, 3, GREEN.slope, "thin"),
);

export const FISH_LANTERN = layers(
  rod("M20 0V-44H-2", WOOD, 1.4),
  line("M-3-44V-33M-3-12V-3", CINNABAR.dark, 1.4),
  shape("M7-22L19-33 16-22 19-11Z", GOLD.light),
  shape("M-23-22C-14-38 4-35 10-22C4-9-14-7-23-22Z", CINNABAR.light),
  oval(-3, -22, 7, 7, GOLD.light, "none"),
  line("M-9-30Q-5-22-9-14M-2-28q3 3 0 6q3 3 0 6", CINNABAR.dark),
  disc(-15, -24, 2.6, CLOUD, "thin"),
  line("M-15-24h.1", INK, 2),
);

export const OFFERING = layers(
  at(13, 0, steam(-27) + line("M-3-12L-4-27M0-12V-29M3-12L4-27", CINNABAR.dark, 1.2)),
  shape("M5-13H21Q22 0 13 0Q4 0 5-13Z", GOLD.dark),
  ...[-16, -5].map((x) => disc(x, -10, 6, GREEN.slope)),
  disc(-10.5, -19, 6, GREEN.slope),
  line("M-13-21h.1M-18-12h.1M-7-12h.1", GREEN.lawn, 2),
  shape("M-24-5H3L-1 0H-20Z", PAPER),
);

export const ZONGZI =
  shape("M0 0L7 11Q0 14-7 11Z", GREEN.pine, "thin") + line("M-4 6L5 9M4 6L-5 9", GOLD.light, 1.1);
export const DRAGON_BOAT = layers(
  slab([-1, -21, 12, 11], CINNABAR.light, 3),
  oval(5, -21, 6, 2, PAPER, "thin"),
  shape("M-17-28Q-11-28-11-20Q-12-11-4-11H14Q21-12 23-24Q30-2 12 0H-8Q-21-2-19-20Z", GREEN.slope),
  line("M-12-6q3 4 6 0q3 4 6 0q3 4 6 0q3 4 6 0q3 4 6 0", GOLD.light, 1.5),
  rod("M-13-34L-7-42M-10-38L-5-37", GOLD.light, 1.4),
  shape("M-28-31L-21-32Q-17-39-10-33Q-7-24-16-22L-26-23-20-26-28-27Z", CINNABAR.light),
  disc(-16, -31, 2.2, CLOUD, "thin"),
  line("M-16.5-31h.1", INK, 1.8),
);

const MAGPIE = layers(
  shape("M-9-2Q-6-7-2-3Q1-11 8-11L5-2 15 1 5 3Q-6 6-9-2Z", NAVY, "thin"),
  shade("M-5 1Q0-2 4 2.5Q-1 5-5 1Z", CLOUD),
  line("M-9-2L-12-1", GOLD.dark, 1.4),
  line("M-6-3h.1", CLOUD, 1.2),
);
export const MAGPIE_BRIDGE = layers(
  pair(at(19, -6, MAGPIE, { turn: 45 }) + at(11, -19, MAGPIE, { turn: 15 })),
  pair(at(13, -37, SPARK, { scale: 1.4 })),
  at(0, -34, HEART, { scale: 1.2 }),
);

export const MOONCAKE = disc(0, 6, 6, GOLD.dark, "thin") + line("M-3 6H3M0 3V9M-3 3H3V9H-3Z", WOOD, 0.9);
export const MOON_RABBIT = layers(
  disc(2, -26, 22, GOLD.pale),
  ...[-12, 14].map((turn) => at(-6, -24, oval(0, -9, 3.4, 10, CLOUD) + line("M0-14V-5", BLUSH, 2), { turn })),
  disc(13, -5, 3.6, CLOUD),
  oval(1, -9, 12, 9, CLOUD),
  oval(-6, -20, 9, 7.5, CLOUD),
  eyes(-7, -21, 3.6),
  at(-10, -13, MOONCAKE),
);

const MUM = layers(
  ...[0, 30, 60, 90, 120, 150].map((turn) => at(0, 0, oval(0, 0, 10, 2.4, GOLD.light, "thin"), { turn })),
  disc(0, 0, 3.4, ORANGE, "thin"),
);
export const CHRYSANTHEMUMS = layers(
  rod("M0-10V-34M0-10L-12-23M0-10L12-23", GREEN.pine, 1.4),
  at(0, -36, MUM),
  pair(at(13, -23, MUM, { scale: 0.85 })),
  shape("M-11-12H11L8 0H-8Z", AZURITE.rock),
  line("M-6-6H6", CLOUD, 1.4),
);

export const RICE_BALLS = layers(
  steam(-28),
  rod("M10-20L21-33", CURL, 2.4),
  bowl(
    AZURITE.rock,
    layers(
      disc(-5, -26, 5.5, PETAL, "thin"),
      disc(5, -26, 5.5, CLOUD, "thin"),
      disc(-11, -19, 5.5, CLOUD, "thin"),
      disc(0, -19, 5.5, BLUSH, "thin"),
      disc(11, -19, 5.5, CLOUD, "thin"),
    ),
  ),
);
