// Whole pictures of a disciple, for any page.

import { at, type Box, svg } from "./draw";
import type { Look } from "./figure/look";
import { FRAMES, POSES, type Pose, stationOf } from "./figure/poses";
import { figure } from "./figure/rig";

export type { Element, Look } from "./figure/look";
export { FRAMES, type Pose } from "./figure/poses";

const FULL_LENGTH: Box = [-48, -80, 96, 96];
const BUST: Box = [-32, -70, 64, 64];

/** A square picture. Frames loop, so any count of beats will do. */
export function discipleSvg(look: Look, pose: Pose, frame = 0): string {
  const station = stationOf(pose, frame % FRAMES);
  return svg(FULL_LENGTH, at(station ? -12 : 0, 0, station + POSES[pose].draw(look, frame % FRAMES)));
}

/** A square picture of head and shoulders. */
export function portraitSvg(look: Look): string {
  return svg(BUST, figure(look, { face: "open", left: { sleeve: "down" }, right: { sleeve: "down" } }));
}
