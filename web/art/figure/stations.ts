// The equipment that disciples work at. Each stands on the origin, and odd frames show the moment of a
// stroke.

import { at, disc, layers, line, oval, pair, rod, shade, shape, slab } from "../draw";
import { SMOKE, SPARK } from "../marks";
import { APRICOT, AZURITE, CINNABAR, CLOUD, GOLD, GREEN, IRON, WOOD } from "../palette";

export type Station = (frame: number) => string;

export const cauldron: Station = (frame) => {
  const flare = frame % 2;
  const pot = layers(
    pair(shape("M10-8L12 0H8L5-6Z", GOLD.dark)),
    shape("M-5 0Q-8-4-3-8H3Q8-4 5 0Z", CINNABAR.light),
    shade(flare ? "M-3.5 0Q-4-4 1-7Q4-3 3.5 0Z" : "M-2.5 0Q-3-3 0-4Q3-3 2.5 0Z", GOLD.light),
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
  return at(4, 0, pot, { scale: 0.8 }) + at(6, -32, SMOKE, { scale: 0.45 + 0.08 * frame, flip: !flare });
};

function sparks(frame: number): string {
  return frame % 2 ? at(11, -24, SPARK, { scale: 0.8 }) + at(16, -15, SPARK, { scale: 0.5 }) : "";
}

export const anvil: Station = (frame) =>
  layers(
    shape("M-8-6H8L9.5 0Q0 2-9.5 0Z", WOOD),
    shape("M-9-14H14Q11-10 5-9.5L7-6H-7L-5-9.5Q-9-10-9-14Z", IRON.dark),
    line("M-7.5-13H10", IRON.light, 1.4),
    rod("M-4-16H9", frame % 2 ? GOLD.light : CINNABAR.light, 1.8),
    sparks(frame),
  );

export const oreRock: Station = (frame) =>
  layers(
    shape("M3-11L8-21 12-17 11-7Z", AZURITE.water, "thin"),
    shape("M-10 0L-8-10-1-15 8-11 13-5 13 0Q0 2-10 0Z", IRON.light),
    shade("M-1-15L8-11 13-5 13 0Q7 1 2 1L4-7Z", IRON.dark),
    line("M-5-6h.1M-2-10h.1M7-4h.1", GOLD.light, 2.2),
    sparks(frame),
  );

export const herbBed: Station = (frame) => {
  const sprout = layers(
    rod("M0 0V-6", GREEN.pine, 0.8),
    pair(shape("M0-4Q1-10 6.5-9Q6-3.5 0-4Z", GREEN.slope, "thin")),
  );
  const watered = frame % 2;
  return layers(
    shape("M-12 1Q-12-4 1-4T14 1Q1 4-12 1Z", WOOD),
    line("M-7 0h3M4 .5h4", APRICOT.dark),
    at(-5, -2, sprout, { scale: 0.85, turn: -8 * watered }),
    at(7, -2, sprout + disc(0, -10, 2, CINNABAR.light, "thin"), { scale: 1 + 0.15 * watered }),
    watered ? oval(2, -13, 1.2, 1.8, AZURITE.water, "thin") + oval(-2, -9, 1, 1.5, CLOUD, "thin") : "",
  );
};
