// Where disciples stand on the later islands, and where the founders' echoes sit on all of them.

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

/** Under the island, as if they held it up. */
export const ECHO_SPOTS: Spot[] = [178, 102, 254].map((x) => ({ x, y: 252, aloft: true }));
