// Whole pictures of a disciple, for any page.

import { at, type Box, svg } from "./draw";
import type { Look } from "./figure/look";
import { outfitKey } from "./figure/outfit";
import { type Pose, stationOf } from "./figure/poses";
import { figure } from "./figure/rig";
import { poseOf, skinOf } from "./figure/skin";
import { frameAt } from "./loop";

export type { Element, Look } from "./figure/look";
export type { Pose } from "./figure/poses";

const FULL_LENGTH: Box = [-48, -80, 96, 96];
export const BUST: Box = [-32, -70, 64, 64];

/** Differs whenever the drawing may: a part of the name under which a picture is kept. */
export function lookKey(look: Look): string {
  return [look.grade, look.element, look.hair, look.hair_colour, look.robe, outfitKey(look)]
    .join(" ")
    .trimEnd();
}

/** A square picture. Poses loop, so any count of ticks will do. */
export function discipleSvg(look: Look, pose: Pose, tick = 0): string {
  const art = poseOf(look, pose);
  const frame = frameAt(art, tick);
  const station = stationOf(art, frame);
  return svg(FULL_LENGTH, at(station ? -12 : 0, 0, station + art.draw(look, frame)));
}

/** A square picture of head and shoulders. */
export function portraitSvg(look: Look): string {
  const skin = skinOf(look);
  if (skin) return svg(BUST, skin.portrait(look));
  return svg(BUST, figure(look, { face: "open", left: { sleeve: "down" }, right: { sleeve: "down" } }));
}
