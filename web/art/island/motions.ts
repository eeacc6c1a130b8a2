// What moves about more than one island.

import { at, type Box } from "../draw";
import { round, toAndFro, wave } from "../loop";
import { CLOUD_BANK, crane } from "../scenery";
import { current } from "./ground";
import type { Motion } from "./island";

/** A motion whose phase goes round from 0 to 1. Each frame lasts `hold` ticks. */
export function circling(box: Box, frames: number, hold: number, draw: (phase: number) => string): Motion {
  return { box, ...round(frames, hold), draw: (frame) => draw(frame / frames) };
}

export const WATERFALL = circling([246, 96, 54, 140], 8, 1, current);

export const CRANE = circling([268, 16, 60, 50], 10, 1, (phase) =>
  at(298, 41 + 1.5 * wave(phase + 0.15), crane(0.1 + 0.9 * wave(phase + 0.25))),
);

/** Each drifts by half a pixel a frame, at a pace of its own. */
export const CLOUDS: Motion[] = [
  {
    box: [22, 204, 92, 46],
    ...toAndFro(5, 5),
    draw: (frame) => at(73 + frame / 2, 230, CLOUD_BANK, { scale: 0.9, flip: true }),
  },
  {
    box: [260, 220, 88, 46],
    ...toAndFro(5, 6),
    draw: (frame) => at(299 - frame / 2, 245, CLOUD_BANK, { scale: 0.85 }),
  },
];
