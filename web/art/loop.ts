// The timing of a moving drawing. Each frame is held as a bitmap, so a loop has few and shows them often.

/** A little over ten ticks a second. The shell plays clips to the same figure, in bridge/stage.py. */
export const TICK_MS = 95;
export const FPS = 1000 / TICK_MS;

export interface Loop {
  /** How many different drawings there are. */
  frames: number;
  /** The frame that shows at each tick. */
  order: readonly number[];
}

function held(frames: number[], ticks: number): number[] {
  return frames.flatMap((frame) => Array<number>(ticks).fill(frame));
}

/** Every frame in turn, each for `hold` ticks. */
export function round(frames: number, hold = 1): Loop {
  return { frames, order: held([...Array(frames).keys()], hold) };
}

/** From the first frame to the last and back, lingering at each end as a pendulum does. */
export function toAndFro(frames: number, hold = 1): Loop {
  const between = held([...Array(frames).keys()].slice(1, -1), hold);
  const [start, end] = [held([0], hold + 1), held([frames - 1], hold + 1)];
  return { frames, order: [...start, ...between, ...end, ...between.toReversed()] };
}

export function frameAt({ order }: Loop, tick: number): number {
  return order[tick % order.length] ?? 0;
}

/** The value that lies `share` of the way along evenly spaced `stops`. */
export function along(share: number, ...stops: number[]): number {
  const place = Math.min(Math.max(share, 0), 1) * (stops.length - 1);
  const [from = 0, to = from] = stops.slice(Math.floor(place));
  return from + (to - from) * (place % 1);
}

/** A sine that goes round once as `phase` goes from 0 to 1. */
export function wave(phase: number): number {
  return Number(Math.sin(2 * Math.PI * phase).toFixed(3));
}
