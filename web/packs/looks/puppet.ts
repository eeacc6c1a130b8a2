// Moves a flat picture as the game's own figures move: it leans, breathes, hops and waddles with their stance.

import { at, layers, turned } from "../../art/draw";
import type { Look } from "../../art/figure/look";
import { wornBy } from "../../art/figure/outfit";
import type { Arm, Stance } from "../../art/figure/rig";
import { boxAround, type Point } from "./fitting";

/** One frame, facing right. */
export interface Body {
  drawing: string;
  outline: Point[];
  /** The y on which a hat sits. */
  crown: number;
}

export interface Strings {
  /** How far up the body its eyes are, from 0 to 1. */
  eyes: number;
  /** True if the author has drawn this very pose, with whatever it holds. */
  drawn: boolean;
  /** True if the author's frames do the moving. */
  animated: boolean;
  /** True if the picture already sits. */
  seated: boolean;
  /** How far to raise it. */
  lift: number;
}

/** Of the game's own figures, about whose heads and hands everything worn or held is drawn. */
const OWN = { eyes: -32, crownToCentre: 15, eyesToCentre: -3, halfWidth: 19 };
const WORN_ON_THE_EYES = ["round_spectacles", "sleep_mask"];

export function eyesOf({ outline }: Body, share: number): number {
  const [, top, , height] = boxAround(outline);
  return top + height * (1 - share);
}

/** The body with what it wears. A robe is cut for the game's own figures, and is left off. */
export function dressed(look: Look, body: Body, eyesUp: number): string {
  const { head = "", back = "", headId } = wornBy(look);
  const eyes = eyesOf(body, eyesUp);
  const centre = WORN_ON_THE_EYES.includes(headId ?? "")
    ? eyes + OWN.eyesToCentre
    : body.crown + OWN.crownToCentre;
  return layers(back && at(0, (eyes - OWN.eyes) / 4, back), body.drawing, head && at(0, centre, head));
}

function held(body: Body, stance: Stance, eyesUp: number): string {
  const [left, , width] = boxAround(body.outline);
  const aside = Math.max(-8, Math.min(6, left + width - OWN.halfWidth));
  const hand = ({ holds, swing = 0, lift = 0 }: Arm, flip: boolean) =>
    holds ? at(0, 0, at(aside, -lift, turned(swing, 7, -21, at(20, -18, holds))), { flip }) : "";
  const lower = Math.max(0, eyesOf(body, eyesUp) - OWN.eyes) / 2;
  return layers(
    stance.carries ?? "",
    at(0, lower, hand(stance.left, true) + hand(stance.right, false) + (stance.raises ?? "")),
  );
}

export function puppet(look: Look, body: Body, stance: Stance, strings: Strings): string {
  const { lean = 0, tilt = 0, gaze = 0, nod = 0, breath = 0, squash = 0, hop = 0, rise = 0, feet } = stance;
  const whole = layers(
    stance.backpack ? at(-6, 0, stance.backpack) : "",
    dressed(look, body, strings.eyes),
    strings.drawn ? "" : held(body, stance, strings.eyes),
  );
  if (strings.animated) return at(0, -strings.lift, whole);
  const waddle = feet ? 2.2 * ((feet[1].y ?? 0) - (feet[0].y ?? 0)) : 0;
  const flat = squash + 0.012 * nod - 0.04 * breath + (stance.sitting && !strings.seated ? 0.09 : 0);
  const squashed = `<g transform="scale(${1 + 0.6 * flat} ${1 - flat})">${whole}</g>`;
  return at(0, -hop - 1.4 * rise - strings.lift, squashed, { turn: lean + 0.6 * (tilt + gaze) + waddle });
}
