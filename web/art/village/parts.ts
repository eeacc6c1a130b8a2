// What the village's drawings share. A building stands on the origin, within 30 to each side and 50 above.

import { at, disc, layers, line, oval, rod, shape, slab } from "../draw";
import { CINNABAR, CLOUD, GOLD, GREEN, INK, PAPER, WOOD } from "../palette";

export const THATCH = "#e3bd6b";
export const TILES = "#6c7fa6";

export function walls(half: number, height: number, fill: string = PAPER): string {
  return slab([-half, -height, 2 * half, height], fill);
}

/** A roof with upturned eaves, resting at height `y`. */
export function roof(y: number, half: number, fill: string = TILES, rise = 10): string {
  const ridge = half * 0.5;
  return shape(
    `M${-half} ${y - 3}Q${-ridge - 2} ${y - 2} ${-ridge} ${y - rise}H${ridge}Q${ridge + 2} ${y - 2} ${half} ${y - 3}L${half - 3} ${y + 1}H${3 - half}Z`,
    fill,
  );
}

export function thatch(y: number, half: number): string {
  const top = shape(
    `M${-half} ${y + 1}Q${-half + 4} ${y - 13} 0 ${y - 14}Q${half - 4} ${y - 13} ${half} ${y + 1}Z`,
    THATCH,
  );
  return top + line(`M-7 ${y - 7}l-2 6M0 ${y - 9}v7M7 ${y - 7}l2 6`, WOOD, 0.9);
}

export const door = (x = 0, fill: string = WOOD) => shape(`M${x - 3.5} 0V-7q3.5-4 7 0V0Z`, fill, "thin");
export const pane = (x: number, y: number) => slab([x - 2.2, y - 2.2, 4.4, 4.4], GOLD.light, 0.6, "thin");
export const posts = (half: number, height: number, fill: string = CINNABAR.dark) =>
  rod(`M${-half} 0V${-height}M${half} 0V${-height}`, fill, 2);
export const steam = (x: number, y: number) => rod(`M${x} ${y}q-3-3 0-5t0-5`, CLOUD, 1.6);
export const banner = (x: number, fill: string) =>
  rod(`M${x} 0V-36`, WOOD, 1.2) + shape(`M${x}-35h8v15l-4-3-4 3Z`, fill, "thin");

export function tree(x: number, y: number, scale: number, leaves: string = GREEN.slope): string {
  const crown = shape("M-9-12C-20-13-17-26-9-26C-8-37 9-37 10-26C19-25 18-12 9-12Z", leaves);
  return at(x, y, rod("M0 0V-15", WOOD, 4) + crown, { scale });
}

export const GOOSE = layers(
  oval(1, -4, 5.5, 3.8, CLOUD, "thin"),
  rod("M-3-5V-12", CLOUD, 2.4),
  shape("M-4-13.5l-4.5 1.5 4.5 1Z", GOLD.dark, "thin"),
  disc(-3, -12.4, 0.6, INK, "none"),
);

export const OX = layers(
  rod("M-3-4V0M6-4V0", WOOD, 2),
  oval(2, -7, 8, 5, WOOD, "thin"),
  rod("M-11-15q0 4 4 3q4 1 4-3", CLOUD, 1.1),
  oval(-7, -9, 4, 4, WOOD, "thin"),
  oval(-7, -7, 2.8, 1.8, PAPER, "none"),
);
