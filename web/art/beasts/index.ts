// The spirit beasts and their eggs.

import { at, type Box, disc, layers, line, oval, shade, shape, svg } from "../draw";
import { APRICOT, AZURITE, CINNABAR, CLOUD, GOLD, GREEN, IRON, WOOD } from "../palette";
import { CELESTIAL } from "./celestial";
import { COMMON } from "./common";

export const SPECIES = { ...COMMON, ...CELESTIAL };

const BOX: Box = [-24, -44, 48, 48];
const SHELL = shape("M-13-10L-9-6-5-10 0-6 5-10 9-6 13-10Q13 1 0 1T-13-10Z", CLOUD);

/** With its feet at the origin. A young one is small, and still sits in its shell. */
export function beastDrawing({ id, young }: { id: string; young: boolean }, blinks = false): string {
  const draw = SPECIES[id];
  if (!draw) throw new Error(`No drawing of the beast "${id}"`);
  return young ? at(0, -3, draw(blinks), { scale: 0.78 }) + SHELL : draw(blinks);
}

export function beastSvg(look: { id: string; young: boolean }): string {
  return svg(BOX, beastDrawing(look));
}

/** Each element marks its eggs with a sign, as well as a colour. */
const MARKS: Record<string, string> = {
  wood: shade("M-6-10Q-7-24 6-24Q7-11-6-10Z", GREEN.slope) + line("M-6-10L2-19", GREEN.dark, 1),
  fire: shade("M0-9C-10-10-6-19-3-21Q-2-18 0-27C9-19 8-10 0-9Z", CINNABAR.light),
  earth: shade("M-9-11L-3-23 1-16 4-20 9-11Z", APRICOT.shade),
  metal: disc(0, -17, 6.5, IRON.light, "none") + shade("M-2-19h4v4h-4Z", CLOUD),
  water: line("M-8-20q4-4 8 0t8 0M-8-14q4-4 8 0t8 0", AZURITE.rock, 2.2),
};
const STRAW =
  shape("M-18-7Q0-2 18-7Q16 2 0 2T-18-7Z", GOLD.dark) + line("M-13-3l6 2M-3-2l7 1M8-1l5-3", WOOD, 1);

/** Without an egg, the empty nest. */
export function eggSvg(egg?: { element: string; celestial: boolean }): string {
  const shell = (fill: string) => shape("M0-35C9-35 13-22 13-14Q13-2 0-2T-13-14C-13-22-9-35 0-35Z", fill);
  const within = egg ? shell(egg.celestial ? GOLD.pale : CLOUD) + (MARKS[egg.element] ?? "") : "";
  return svg(BOX, layers(oval(0, -7, 17, 4, WOOD), within, STRAW));
}
