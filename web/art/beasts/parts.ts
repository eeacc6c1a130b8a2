// What the beasts' drawings share. A beast has its feet at the origin, and is about 36 high.

import { at, disc, layers, line, oval, pair } from "../draw";
import { BLUSH, CLOUD, INK } from "../palette";

/** Draws a beast, with its eyes open or shut. */
export type Species = (blinks: boolean) => string;

export function eyes(blinks: boolean, apart = 4.6, colour: string = INK): string {
  const open = disc(apart, 0, 1.7, colour, "none") + disc(apart + 0.5, -0.6, 0.6, CLOUD, "none");
  return pair(blinks ? line(`M${apart - 1.7} 0q1.7 1.6 3.4 0`, colour, 1.1) : open);
}

export const cheeks = (apart = 7.6) => pair(oval(apart, 2.8, 1.9, 1.2, BLUSH, "none"));

export const MUZZLE = line("M-2 3.2q1 1.3 2 0q1 1.3 2 0", INK, 0.9) + oval(0, 2, 1.1, 0.8, INK, "none");

export function face(x: number, y: number, blinks: boolean, mouth = MUZZLE): string {
  return at(x, y, layers(cheeks(), eyes(blinks), mouth));
}

/** A sitting body with two forepaws. */
export function sitting(coat: string, bib: string, paws = coat): string {
  return layers(
    oval(0, -8, 9.5, 8, coat),
    oval(0, -7, 5, 5.5, bib, "none"),
    pair(oval(5, -1.4, 3.3, 2.2, paws, "thin")),
  );
}
