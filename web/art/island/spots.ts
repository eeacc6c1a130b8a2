// Where disciples stand on more than one island.

import type { Spot } from "./island";

export const LEFT_ISLET: Spot = { x: 34, y: 62, aloft: true };
export const RIGHT_ISLET: Spot = { x: 302, y: 58, aloft: true };

export const BROAD_SPOTS: Spot[] = [
  { x: 158, y: 205, aloft: false },
  { x: 240, y: 199, aloft: false },
  LEFT_ISLET,
  { x: 76, y: 195, aloft: false },
  RIGHT_ISLET,
];

/** Beside the cliff, on every island. */
export const LOW_CLOUDS: Spot[] = [324, 32].map((x) => ({ x, y: 232, aloft: true }));
