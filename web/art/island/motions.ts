// What moves about more than one island.

import { at, cycle } from "../draw";
import { CLOUD_BANK, crane } from "../scenery";
import { current } from "./ground";
import type { Motion } from "./island";

function sway(frame: number): number {
  return cycle([0, 1, 2, 1], frame);
}

export const WATERFALL: Motion = { box: [246, 96, 54, 140], draw: current };

export const CRANE: Motion = {
  box: [268, 16, 60, 50],
  draw: (frame) => at(298, 42 - sway(frame), crane(frame >> 1)),
};

export const CLOUDS: Motion[] = [
  {
    box: [22, 204, 92, 46],
    draw: (frame) => at(73 + sway(frame), 230, CLOUD_BANK, { scale: 0.9, flip: true }),
  },
  { box: [260, 220, 88, 46], draw: (frame) => at(299 - sway(frame), 245, CLOUD_BANK, { scale: 0.85 }) },
];
