// The equipment that disciples work at. Each stands on the origin.

import { at, disc, layers, line, oval, pair, rod, shade, shape, slab } from "../draw";
import { wave } from "../loop";
import { SPARK, smoke } from "../marks";
import { APRICOT, AZURITE, CINNABAR, CLOUD, GOLD, GREEN, IRON, WOOD } from "../palette";

/** `phase` goes from 0 to 1 with the pose of the one who works there. */
export type Station = (phase: number) => string;

export const cauldron: Station = (phase) => {
  const flare = (1 + wave(phase)) / 2;
  const pot = layers(
    pair(shape("M10-8L12 0H8L5-6Z", GOLD.dark)),
    shape("M-5 0Q-8-4-3-8H3Q8-4 5 0Z", CINNABAR.light),
    shade(`M-3 0Q-4-3 ${flare} ${-4 - 3 * flare}Q4-3 3 0Z`, GOLD.light),
    pair(rod("M12-20Q20-21 17-29", GOLD.dark, 2)),
    shape("M-11-24C-19-14-12-6.5 0-6.5S19-14 11-24Z", GOLD.light),
    shade("M11-24C19-14 12-6.5 0-6.5Q-8-6.5-12-10C2-7 10-13 7-24Z", GOLD.dark),
    at(0, -2 * flare, disc(0, -34, 2.2, CINNABAR.light) + shape("M-10-26Q-8-32 0-32T10-26Z", GREEN.pine), {
      turn: 3 * flare,
    }),
    slab([-13, -26, 26, 2.6], GOLD.dark, 1.3),
    disc(0, -15.5, 4, CINNABAR.dark, "thin"),
    shade("M0-18.5Q4-14 0-12.8Q-3.5-14 0-18.5Z", GOLD.light),
  );
  return at(4, 0, pot, { scale: 0.8 }) + at(6, -30, smoke(phase), { scale: 0.7 });
};

/** The blow lands at this phase. */
export const BLOW = 5 / 8;

function sparks(phase: number): string {
  if (phase < BLOW) return "";
  const flown = (phase - BLOW) / (1 - BLOW);
  return layers(
    at(6 + 9 * flown, -21 - 12 * flown, SPARK, { scale: 0.9 - 0.6 * flown }),
    at(12 + 10 * flown, -16 - 3 * flown, SPARK, { scale: 0.6 - 0.4 * flown }),
  );
}

export const anvil: Station = (phase) =>
  layers(
    shape("M-8-6H8L9.5 0Q0 2-9.5 0Z", WOOD),
    shape("M-9-14H14Q11-10 5-9.5L7-6H-7L-5-9.5Q-9-10-9-14Z", IRON.dark),
    line("M-7.5-13H10", IRON.light, 1.4),
    rod("M-4-16H9", phase >= BLOW ? GOLD.light : CINNABAR.light, 1.8),
    sparks(phase),
  );

export const oreRock: Station = (phase) =>
  layers(
    shape("M3-11L8-21 12-17 11-7Z", AZURITE.water, "thin"),
    shape("M-10 0L-8-10-1-15 8-11 13-5 13 0Q0 2-10 0Z", IRON.light),
    shade("M-1-15L8-11 13-5 13 0Q7 1 2 1L4-7Z", IRON.dark),
    line("M-5-6h.1M-2-10h.1M7-4h.1", GOLD.light, 2.2),
    sparks(phase),
  );

export const herbBed: Station = (watered) => {
  const sprout = layers(
    rod("M0 0V-6", GREEN.pine, 0.8),
    pair(shape("M0-4Q1-10 6.5-9Q6-3.5 0-4Z", GREEN.slope, "thin")),
  );
  return layers(
    shape("M-12 1Q-12-4 1-4T14 1Q1 4-12 1Z", WOOD),
    line("M-7 0h3M4 .5h4", APRICOT.dark),
    at(-5, -2, sprout, { scale: 0.85, turn: -8 * watered }),
    at(7, -2, sprout + disc(0, -10, 2, CINNABAR.light, "thin"), { scale: 1 + 0.15 * watered }),
    watered > 0.3 ? oval(2, -23 + 13 * watered, 1.2, 1.8, AZURITE.water, "thin") : "",
    watered > 0.5 ? oval(-1, -24 + 18 * watered, 1, 1.5, CLOUD, "thin") : "",
  );
};
