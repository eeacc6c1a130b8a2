// A disciple's errand is a run of cues: a pose in one place, or a journey to another.

import type { Pose } from "../../art/disciple";
import { WALK_STEP } from "../../art/figure/poses";
import { TICK_MS } from "../../art/loop";
import type { Waypoint } from "../../generated/types";
import type { Place } from "../drawing/ground";

/** Times are on the clock of `performance.now()`. */
export interface Cue {
  pose: Pose;
  /** Where it begins. */
  place: Place;
  since: number;
  until: number;
  flip: boolean;
  path: Waypoint[];
}

/** Both in pixels a millisecond. */
const WALKING = WALK_STEP / TICK_MS;
const FLYING = 0.06;
/** A walker passes this far in front of those who stand on the lawn. */
const LANE = 7;
/** The height of a flight's arc. */
const ARC = 16;
/** A flier's feet stay below this, which keeps their head in the window. */
const CEILING = 58;

export class Errand {
  readonly cues: Cue[] = [];

  constructor(
    public place: Place,
    public time: number,
  ) {}

  play(pose: Pose, ms: number, flip = false): this {
    if (ms > 0)
      this.cues.push({ pose, place: this.place, since: this.time, until: this.time + ms, flip, path: [] });
    this.time += Math.max(0, ms);
    return this;
  }

  /** On foot across the lawn, and by flying sword to or from anywhere else. */
  go(to: Place, haste = 1): this {
    const from = this.place;
    if (from.x === to.x && from.y === to.y) return this;
    const flying = from.aloft || to.aloft;
    const bend = (share: number) => {
      const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
      return { x, y: flying ? Math.max(CEILING, y - ARC) : Math.max(from.y, to.y) + LANE };
    };
    const since = this.time;
    let last: { x: number; y: number } = from;
    const path = [bend(0.25), bend(0.75), to].map(({ x, y }) => {
      this.time += Math.hypot(x - last.x, y - last.y) / (flying ? haste * FLYING : WALKING);
      last = { x, y };
      return { x, y, at: this.time };
    });
    const place = { ...from, aloft: flying, scale: 1 };
    this.cues.push({
      pose: flying ? "fly" : "walk",
      place,
      since,
      until: this.time,
      flip: to.x < from.x,
      path,
    });
    this.place = to;
    return this;
  }
}

/** Where a cue has taken its disciple by `now`. The shell moves the sprite by the same rule. */
export function reached({ place, since, path }: Cue, now: number): { x: number; y: number } {
  let from = { x: place.x, y: place.y, at: since };
  for (const to of path) {
    if (now < to.at) {
      const share = Math.max(0, now - from.at) / (to.at - from.at);
      return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    }
    from = to;
  }
  return { x: from.x, y: from.y };
}
