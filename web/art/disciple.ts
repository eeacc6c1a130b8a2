// Whole pictures of a disciple, for any page.

import { at, type Box, svg } from "./draw";
import type { Look } from "./figure/look";
import { outfitKey } from "./figure/outfit";
import { POSES, type Pose, stationOf } from "./figure/poses";
import { figure } from "./figure/rig";
import { frameAt } from "./loop";

export type { Element, Look } from "./figure/look";
export type { Pose } from "./figure/poses";

const FULL_LENGTH: Box = [-48, -80, 96, 96];
const BUST: Box = [-32, -70, 64, 64];

/** Differs whenever the drawing may: a part of the name under which a picture is kept. */
export function lookKey(look: Look): string {
  return [look.grade, look.element, look.hair, look.hair_colour, look.robe, outfitKey(look)]
    .join(" ")
    .trimEnd();
}

/** A square picture. Poses loop, so any count of ticks will do. */
export function discipleSvg(look: Look, pose: Pose, tick = 0): string {
  const frame = frameAt(POSES[pose], tick);
  const station = stationOf(pose, frame);
  return svg(FULL_LENGTH, at(station ? -12 : 0, 0, station + POSES[pose].draw(look, frame)));
}

/** A square picture of head and shoulders. */
export function portraitSvg(look: Look): string {
  return svg(BUST, figure(look, { face: "open", left: { sleeve: "down" }, right: { sleeve: "down" } }));
}
