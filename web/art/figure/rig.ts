// Puts head, body and limbs together in a stance.

import { at, layers, mirrored, turned } from "../draw";
import { FACES, type Face, HEAD } from "./faces";
import { regaliaOf } from "./grades";
import { hairOf } from "./hair";
import type { Look } from "./look";
import { wornBy } from "./outfit";
import { arm, SHOE, SITTING_DROP, type Sleeve, sittingBody, standingBody } from "./robes";

export interface Arm {
  sleeve: Sleeve;
  /** Degrees that the arm is lowered from the sleeve's own angle. */
  swing?: number;
  holds?: string;
}

export interface Stance {
  face: Face;
  left: Arm;
  right: Arm;
  sitting?: boolean;
  /** Degrees that the body leans and the head tilts, to the right. */
  lean?: number;
  tilt?: number;
  /** How far the eyes turn to the right. */
  gaze?: number;
  /** How far the head sinks, as in breathing out. */
  nod?: number;
  hop?: number;
  /** -1 to 1: which foot is ahead, and how far. */
  stride?: number;
  /** Held against the body, under the arms. */
  carries?: string;
  backpack?: string;
}

export function headOf(look: Look, face: Face): string {
  const hair = hairOf(look);
  return hair.back + HEAD + FACES[face] + hair.front + (wornBy(look).head ?? "");
}

function feet(stride: number): string {
  const apart = 4.5 + 3 * Math.abs(stride);
  return layers(
    at(-apart, Math.min(0, -2 * stride), SHOE, { turn: 30 * Math.max(0, stride) }),
    at(apart, Math.min(0, 2 * stride), SHOE, { turn: 30 * Math.min(0, stride) }),
  );
}

export function figure(look: Look, stance: Stance): string {
  const { sitting, lean = 0, tilt = 0, gaze = 0, nod = 0, hop = 0, stride = 0 } = stance;
  const { behind = "", mount = "" } = regaliaOf(look);
  const hair = hairOf(look);
  const worn = wornBy(look);
  const drop = sitting ? SITTING_DROP : 0;
  const onNeck = (part: string) => at(0, drop + nod - 35, turned(tilt, 0, 10, part));
  const limb = ({ sleeve, swing = 0, holds }: Arm) =>
    at(0, drop, turned(swing, 7, -21, arm(look, sleeve, holds)));
  const body = layers(
    at(0, drop, (worn.back ?? behind) + (stance.backpack ?? "")),
    onNeck(hair.back),
    sitting ? sittingBody(look) : feet(mount ? 0 : stride) + standingBody(look),
    stance.carries ?? "",
    mirrored(limb(stance.left)),
    limb(stance.right),
    at(0, drop, worn.robe?.mantle ?? ""),
    onNeck(HEAD + at(gaze, 0, FACES[stance.face]) + hair.front + (worn.head ?? "")),
  );
  return mount + at(0, -hop - (mount ? 3 : 0), body, { turn: lean });
}
