// What the pet needs to know of an island. Each is 360 by 300, with the scroll hanging from y = 262.

import type { Box } from "../draw";
import type { Light } from "./light";

/** Where a disciple's feet go. One who is aloft has an islet of their own; any other stays within the outline. */
export interface Spot {
  x: number;
  y: number;
  aloft: boolean;
}

/** A part that moves, as a loop of frames inside a box. */
export interface Ornament {
  box: Box;
  draw: (frame: number) => string;
}

export interface Island {
  name: string;
  draw: (light: Light) => string;
  ornaments: Ornament[];
  /** In the order that they are filled. */
  spots: Spot[];
  /** The main hall, which opens the panel and sparkles at a purchase. */
  hall: Box;
}
