// Small signs of feeling and magic, each centred on the origin.

import { at, disc, layers, line, shade, shape } from "./draw";
import { along, wave } from "./loop";
import { AZURITE, CINNABAR, CLOUD, CURL, GOLD, GREEN, SKIN } from "./palette";

export const SPARK = shape("M0-5Q.8-.8 5 0Q.8 .8 0 5Q-.8 .8-5 0Q-.8-.8 0-5Z", GOLD.light, "thin");

export const HEART = shape("M0 4C-8-1-4-7 0-3C4-7 8-1 0 4Z", CINNABAR.light, "thin");

export const LEAF = shape("M-4 1Q-2-4 4-2Q3 3-4 1Z", GREEN.slope, "thin");

export const SNORE = line("M-3-3h6l-6 7h6", CLOUD, 3.6) + line("M-3-3h6l-6 7h6", AZURITE.dark, 1.5);

/** Puffs that rise from the origin, swell and thin away, as `phase` goes from 0 to 1. */
export function smoke(phase: number): string {
  const puff = shape("M-4 4C-10 4-10-4-4-4C-3-10 6-9 6-3C11-2 9 5 4 4Q0 7-4 4Z", CLOUD);
  const curl = line("M-4-4C1-5 3 0-.5 1", CURL);
  const ages = [2, 1, 0].map((index) => (index + phase) / 3);
  return layers(
    ...ages.map((age) =>
      at(3 * wave(age), -32 * age, puff + curl, { scale: along(age, 0.2, 0.7, 1, 0.9, 0.1) }),
    ),
  );
}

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

export const NOTE = layers(
  line("M1.5 2V-6Q3-3.5 5.5-3.5", CLOUD, 3.4),
  line("M1.5 2V-6Q3-3.5 5.5-3.5", AZURITE.dark, 1.3),
  disc(-0.5, 2.5, 2.2, AZURITE.rock, "thin"),
);

export const EXCLAMATION =
  shape("M-2-8H2L1 1H-1Z", CINNABAR.light, "thin") + disc(0, 4.5, 1.4, CINNABAR.light, "thin");

export const SWEAT = shape("M0-4Q5 3 0 3.5Q-5 3 0-4Z", AZURITE.water, "thin");

export const DUST = shape("M-4 2C-8 1-6-4-3-3C-2-7 4-6 4-2C8-2 7 3 4 2Z", CLOUD, "thin");
