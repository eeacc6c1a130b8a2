// What the pet needs to know of an island. Each lies within ISLAND_BOX, and the scroll hangs from y = 262.

import type { Box } from "../draw";
import type { Loop } from "../loop";
import type { Light } from "./light";

/** Where a disciple's feet go. One who is aloft has an islet of their own; any other stays within the outline. */
export interface Spot {
  x: number;
  y: number;
  aloft: boolean;
}

/** A part that moves, as a loop of frames inside a box. */
export interface Motion extends Loop {
  box: Box;
  draw: (frame: number) => string;
}

export interface Island {
  name: string;
  /** `sky` is one of the nine heavens. Only the last island shows it. */
  draw: (light: Light, sky?: string | null) => string;
  motions: Motion[];
  /** What the islets of those aloft are made of. */
  dyes: Record<string, string>;
  /** Where disciples stand, in the order that the spots are filled. */
  spots: Spot[];
  /** The main hall, which opens the panel and sparkles at a purchase. */
  hall: Box;
}
