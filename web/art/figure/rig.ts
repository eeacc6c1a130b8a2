// Puts head, body and limbs together in a stance.

import { at, layers, mirrored, turned } from "../draw";
import { type Face, faceOf, HEAD, markOf } from "./faces";
import { regaliaOf } from "./grades";
import { hairOf } from "./hair";
import type { Look } from "./look";
import { wornBy } from "./outfit";
import { arm, SHOE, SITTING_DROP, type Sleeve, sittingBody, standingBody } from "./robes";

export interface Arm {
  sleeve: Sleeve;
  /** Degrees that the arm is lowered from the sleeve's own angle. */
  swing?: number;
  /** How far the whole arm is drawn up, as to the mouth. */
  lift?: number;
  holds?: string;
}

export interface Foot {
  x: number;
  y?: number;
  turn?: number;
}

export interface Stance {
  face: Face;
  blink?: boolean;
  left: Arm;
  right: Arm;
  sitting?: boolean;
  /** Degrees that the body leans and the head tilts, to the right. */
  lean?: number;
  tilt?: number;
  /** How far the eyes turn to the right, and downwards. */
  gaze?: number;
  gazeDown?: number;
  /** How far the head sinks. */
  nod?: number;
  /** 0 to 1: how full the chest is. */
  breath?: number;
  /** -1 to 1: how far hair, hem and shawl trail to the left. */
  trail?: number;
  /** How far the whole figure is off the ground. */
  hop?: number;
  /** How far the body is lifted off the feet. */
  rise?: number;
  /** The share by which the figure is flattened, or stretched if negative. */
  squash?: number;
  feet?: [Foot, Foot];
  /** Held against the body, under the arms. */
  carries?: string;
  /** Held in front of the face. */
  raises?: string;
  backpack?: string;
}

const AT_EASE: [Foot, Foot] = [{ x: -4.5 }, { x: 4.5 }];
const SHOULDERS = -22;

/** The head without the hair behind it. Eyes turn further than what is fixed to the skin. */
function visage(look: Look, { face, blink, gaze = 0, gazeDown = 0 }: Omit<Stance, "left" | "right">): string {
  return layers(
    HEAD,
    at(gaze, gazeDown, faceOf(look, face, blink)),
    hairOf(look).front,
    at(0.7 * gaze, 0.7 * gazeDown, markOf(look)),
    wornBy(look).head ?? "",
  );
}

export function headOf(look: Look, face: Face): string {
  return hairOf(look).back + visage(look, { face });
}

/** Slants cloth that hangs from the shoulders. */
function trailing(trail: number, drawing: string): string {
  const slant = -0.11 * trail;
  return `<g transform="matrix(1 0 ${slant} 1 ${-slant * SHOULDERS} 0)">${drawing}</g>`;
}

/** A look whose `body`, if it has one, is drawn in place of the game's own figure. */
export interface Embodied extends Look {
  body?: (stance: Stance) => string;
}

export function figure(look: Embodied, stance: Stance): string {
  if (look.body) return look.body(stance);
  const {
    sitting,
    lean = 0,
    tilt = 0,
    nod = 0,
    breath = 0,
    trail = 0,
    hop = 0,
    rise = 0,
    squash = 0,
  } = stance;
  const regalia = regaliaOf(look);
  const worn = wornBy(look);
  const mount = (sitting && regalia.mount) || "";
  const drop = (sitting ? SITTING_DROP : 0) - 0.7 * breath;
  const onNeck = (part: string) => at(0, drop + nod - 0.6 * breath - 35, turned(tilt, 0, 10, part));
  const limb = ({ sleeve, swing = 0, lift = 0, holds }: Arm) =>
    at(0, drop - lift, turned(swing - 3 * breath, 7, -21, arm(look, sleeve, holds)));
  const shoes = (stance.feet ?? AT_EASE).map(({ x, y = 0, turn = 0 }) => at(x, y + rise, SHOE, { turn }));
  const body = layers(
    at(0, drop, trailing(trail, worn.back ?? regalia.behind ?? "") + (stance.backpack ?? "")),
    onNeck(turned(5 * trail, 0, -6, hairOf(look).back)),
    sitting ? sittingBody(look) : layers(...shoes) + trailing(trail, standingBody(look)),
    stance.carries ?? "",
    mirrored(limb(stance.left)),
    limb(stance.right),
    at(0, drop, worn.robe?.mantle ?? ""),
    onNeck(visage(look, stance)),
    stance.raises ?? "",
  );
  const squashed = `<g transform="scale(${1 + 0.6 * squash} ${1 - squash})">${body}</g>`;
  return mount + at(0, -hop - rise - (mount ? 3 : 0), squashed, { turn: lean });
}
