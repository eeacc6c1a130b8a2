// Every pose as a loop of frames. Figures face right, with their feet at the origin.

import { at, type Box } from "../../draw";
import { DUTIES } from "./duties";
import { FRIENDS } from "./friends";
import { MANNERS, TURNS } from "./manners";
import { OCCASIONS } from "./occasions";
import type { PoseArt } from "./pose";
import { TOUCH } from "./touch";
import { TRAVEL } from "./travel";

export { FRIENDS_APART } from "./friends";
export type { PoseArt } from "./pose";
export { GRIP, gazeFrame } from "./touch";
export { WALK_STEP } from "./travel";

/** Holds any frame of any pose, with its paper rim. */
export const FIGURE_BOX: Box = [-48, -86, 104, 104];

export const POSES = { ...DUTIES, ...TRAVEL, ...TOUCH, ...OCCASIONS, ...FRIENDS, ...MANNERS, ...TURNS };

export type Pose = keyof typeof POSES;

/** What the pose works at, beside the figure; nothing for most. */
export function stationOf({ station }: PoseArt, frame: number): string {
  return station ? at(35, 0, station(frame)) : "";
}
