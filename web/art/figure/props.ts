// What disciples hold. The grip is at the origin.

import { disc, layers, line, rod, shade, shape, slab } from "../draw";
import {
  APRICOT,
  AZURITE,
  BLUSH,
  CINNABAR,
  CLOUD,
  GOLD,
  GREEN,
  IRON,
  NAVY,
  PAPER,
  PETAL,
  WOOD,
} from "../palette";

export const BROOM = layers(
  rod("M0-24V6", APRICOT.dark, 1.5),
  shape("M-2.3 5H2.3Q7 11 7.5 19L4 17.5 2.5 20 0 18-2.5 20-4 17.5-7.5 19Q-7 11-2.3 5Z", GOLD.light),
  line("M-2 10L-3 15M2 10L3 15", GOLD.dark),
  line("M-2.8 7H2.8", CINNABAR.dark, 1.8),
);

export const FAN = layers(
  rod("M0 2V-6", WOOD, 1.2),
  shape("M0-4C-8-6-7-16 0-15.5C7-16 8-6 0-4Z", GREEN.lawn),
  line("M0-5V-13M0-6L-3-11M0-6L3-11", GREEN.pine),
);

export const SWORD = layers(
  shape("M-1.8-5V-26L0-30 1.8-26V-5Z", AZURITE.water),
  shade("M0-30L1.8-26V-5H0Z", CLOUD),
  rod("M0-3V4", WOOD, 1.6),
  slab([-4, -5.5, 8, 2], GOLD.light, 1),
  line("M0 5Q1 9 4.5 10", CINNABAR.light, 2),
);

export const GOURD = layers(
  shape("M-1.5-13H1.5V-10.5C5-9 4.5-5 2.5-4C9-1 7 7 0 7S-9-1-2.5-4C-4.5-5-5-9-1.5-10.5Z", GOLD.light),
  shade("M2.5-4C9-1 7 7 0 7Q6 3 2.5-4Z", GOLD.dark),
  line("M-2.6-4H2.6L5 0", CINNABAR.dark, 1.4),
);

export const LOTUS = layers(
  rod("M0 4V-8", GREEN.slope, 1.2),
  shape("M0-7Q-9-7-9-15Q-3-15 0-9Q3-15 9-15Q9-7 0-7Z", BLUSH),
  shape("M0-7Q-7-13 0-20Q7-13 0-7Z", PETAL, "thin"),
);

export const WHISK = layers(
  rod("M0 5V-16", CINNABAR.dark, 1.6),
  shape("M0-17C4-26 14-21 13-10Q12.5-3 16 2C7 1 6-7 6-12Q5-18 0-17Z", CLOUD),
  disc(0, -17, 1.7, GOLD.light, "thin"),
);

export const HAMMER = layers(
  rod("M0 3V-11", WOOD, 1.6),
  slab([-5, -16, 10, 6], IRON.light, 1.2),
  slab([1.5, -16, 3.5, 6], IRON.dark, 1.2, "none"),
);

export const PICK = rod("M0 3V-14", WOOD, 1.6) + shape("M-9-11Q0-20 9-11Q0-14.5-9-11Z", IRON.light);

export const WATERING_CAN = layers(
  rod("M3-3Q-3-3-1 2L3 4", AZURITE.dark, 1),
  rod("M10 3L16-3", AZURITE.rock, 1.6),
  shape("M3-4H10Q13 2 11 6H2Q0 2 3-4Z", AZURITE.rock),
  shade("M8-4H10Q13 2 11 6H8Q10 2 8-4Z", AZURITE.dark),
  line("M3.4-3.4H9.6M15-4.6L17.6-2", GOLD.light, 1.6),
);

export const BOOK = layers(
  shape("M0-2Q5-6 11-4V6Q5 4 0 7Q-5 4-11 6V-4Q-5-6 0-2Z", AZURITE.dark),
  shade("M0-2Q5-6 11-4V-2Q5-4 0 0Q-5-4-11-2V-4Q-5-6 0-2Z", CLOUD),
  line("M0 0V6"),
  slab([5.5, -1.5, 2.6, 5], PAPER, 0, "none"),
);

export const BUNDLE = layers(
  rod("M4 3L-24-13", WOOD, 1.4),
  shape("M-22-12C-32-9-32 2-23 2S-14-9-22-12Z", CINNABAR.light),
  line("M-26-3h.1M-22-6h.1M-20-1h.1", PAPER, 1.8),
);

export const PEACH = layers(
  shape("M0 5Q-6 9-9 4Q-4 2 0 5Q4 2 9 4Q6 9 0 5Z", GREEN.slope, "thin"),
  shape("M0 5C-9 5-7-4 0-7C7-4 9 5 0 5Z", PETAL, "thin"),
  shade("M0-7C4-5 6-2 6 0Q0-3-5.4-1.6Q-4-5 0-7Z", BLUSH),
  line("M0-6Q2.5-1 .5 4", CINNABAR.light, 0.8),
);

export const PILL = disc(0, 0, 3, GOLD.light, "thin") + disc(-0.9, -0.9, 0.9, CLOUD, "none");

export const CUP = shape("M-4-3H4Q4 3 0 3T-4-3Z", AZURITE.water, "thin") + line("M-3-2.2H3", GREEN.pine, 1.2);

export const FLUTE = layers(
  rod("M-5 0H25", GREEN.slope, 1.8),
  line("M6 0h.1M10 0h.1M14 0h.1", GREEN.dark, 1.2),
  line("M23 1V8", CINNABAR.light, 1.6),
);

export const WOODEN_SWORD = rod("M0 3V-20", APRICOT.dark, 2) + rod("M-3-4H3", WOOD, 1.2);

/** Half a board: two players who face each other make it whole. */
export const GO_BOARD = layers(
  shape("M-9-6H0V2H-2V0H-8V2H-11V-3Z", APRICOT.dark, "thin"),
  line("M-10.5-3H0", WOOD, 0.8),
  line("M-7-4.8h.1", NAVY, 2.2),
  line("M-3-4.8h.1", CLOUD, 2.2),
);
