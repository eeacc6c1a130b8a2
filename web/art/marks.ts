// Small signs of feeling and magic, each centred on the origin.

import { disc, layers, line, shade, shape } from "./draw";
import { AZURITE, CINNABAR, CLOUD, CURL, GOLD, GREEN, SKIN } from "./palette";

export const SPARK = shape("M0-5Q.8-.8 5 0Q.8 .8 0 5Q-.8 .8-5 0Q-.8-.8 0-5Z", GOLD.light, "thin");

export const HEART = shape("M0 4C-8-1-4-7 0-3C4-7 8-1 0 4Z", CINNABAR.light, "thin");

export const LEAF = shape("M-4 1Q-2-4 4-2Q3 3-4 1Z", GREEN.slope, "thin");

export const SNORE = line("M-3-3h6l-6 7h6", CLOUD, 3.6) + line("M-3-3h6l-6 7h6", AZURITE.dark, 1.5);

export const SMOKE = layers(
  shape("M0 0C-4-4 2-7-2-10C-10-9-11-19-4-20C-3-27 8-27 8-20C14-18 12-10 6-11C3-8 5-3 0 0Z", CLOUD),
  line("M-4-20C2-21 4-15 0-14.5", CURL),
);

/** The player's hand, reaching in from the upper right. */
export const HAND = layers(
  shape("M22-13L8-9Q0-10-10-4Q-14-1-11 .5Q-9 1-5-1Q-7 2.5-3 2L2 0Q2 3 6 2L12-1 24-4Z", SKIN),
  shape("M15-13L30-18 34 3Q24 5 18 0Z", "#35446e"),
  line("M16.2-12.2L19-.5", GOLD.light, 2.2),
);

export const RADIANCE = layers(
  shade(
    "M0-41L6.7-25 16.5-28.6 18.4-18.4 35.5-20.5 25-6.7 33 0 25 6.7 35.5 20.5 18.4 18.4 16.5 28.6 6.7 25 0 41-6.7 25-16.5 28.6-18.4 18.4-35.5 20.5-25 6.7-33 0-25-6.7-35.5-20.5-18.4-18.4-16.5-28.6-6.7-25Z",
    GOLD.light,
  ),
  disc(0, 0, 25, CLOUD, "none"),
);
