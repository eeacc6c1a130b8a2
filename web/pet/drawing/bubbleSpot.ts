// Chooses where a speech bubble goes: by its speaker, in the window, and over as little of anyone's face as it can.

import { ORIGIN } from "./sprites";

/** Where the speaker's feet are on the island, and how large they are drawn. */
export interface Speaker {
  x: number;
  y: number;
  scale: number;
}

/** In the window's coordinates. */
export interface BubbleSpot {
  left: number;
  top: number;
  tail: "down" | "left" | "right" | "up";
}

const WINDOW_WIDTH = 380;
const EDGE = 8;
/** Bubbles stay above the scroll. */
const FLOOR = 280;
/** The distance from a disciple's feet to the bubble, which leaves room for the patting hand. */
const HEADROOM = 80;
const BESIDE = 44;
const BELOW = 12;
/** A face's reach to either side of the feet, and how far above them it begins and ends. */
const FACE = { side: 18, chin: 16, crown: 52 };

function overlap(from: number, length: number, start: number, end: number): number {
  return Math.max(0, Math.min(from + length, end) - Math.max(from, start));
}

export function bubbleSpot(width: number, height: number, speaker: Speaker, others: Speaker[]): BubbleSpot {
  const [x, y] = [ORIGIN.x + speaker.x, ORIGIN.y + speaker.y];
  const spot = (left: number, top: number, tail: BubbleSpot["tail"]) => ({
    left: Math.round(Math.min(Math.max(EDGE, left), WINDOW_WIDTH - EDGE - width)),
    top: Math.round(top),
    tail,
  });
  const level = Math.max(EDGE, y - 56 - height / 2);
  const [right, left] = [spot(x + BESIDE, level, "left"), spot(x - BESIDE - width, level, "right")];
  const inwards = x < WINDOW_WIDTH / 2 ? right : left;
  const above = spot(x - width / 2, y - HEADROOM * speaker.scale - height, "down");
  const below = spot(x - width / 2, y + BELOW, "up");
  const covered = ({ left, top }: BubbleSpot) =>
    [speaker, ...others].reduce((sum, { x, y, scale }) => {
      const [middle, feet] = [ORIGIN.x + x, ORIGIN.y + y];
      const across = overlap(left, width, middle - FACE.side * scale, middle + FACE.side * scale);
      return sum + across * overlap(top, height, feet - FACE.crown * scale, feet - FACE.chin * scale);
    }, 0);
  return [above, inwards, below]
    .filter((each) => each === inwards || (each.top >= EDGE && each.top + height <= FLOOR))
    .reduce((best, each) => (covered(each) < covered(best) ? each : best));
}
