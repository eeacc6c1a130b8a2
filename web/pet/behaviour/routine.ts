// What a disciple is seen doing on each beat: mostly their duty, with short breaks.

import type { Pose } from "../../art/disciple";
import type { Light } from "../../art/island/light";
import { ROUND } from "../drawing/beat";

export interface Act {
  pose: Pose;
  /** How far from their spot they stand. */
  offset: number;
  flip: boolean;
}

export interface Part {
  duty: Pose;
  /** The disciple's index among those on the island. */
  seat: number;
  aloft: boolean;
  /** The side on which someone stands near enough to talk to: -1, 1, or 0 for nobody. */
  neighbour: number;
}

export const CHAT = { start: 100, length: 12 };
const STRETCH = { start: 30, length: 8 };
const STROLL = { start: 150, length: 12 };
const NAP = { start: 190, length: 24 };
/** Beats between one seat's break and the next seat's. */
const STAGGER = 6;
const PACE = 5;

function stroll(step: number): Act {
  const leg = STROLL.length / 3;
  if (step < leg) return { pose: "walk", offset: -PACE * (step + 1), flip: true };
  if (step < 2 * leg) return { pose: "stand", offset: -PACE * leg, flip: true };
  return { pose: "walk", offset: -PACE * (STROLL.length - step - 1) || 0, flip: false };
}

/** Whether a duty goes on without the breaks for chatting, stretching and strolling. */
export function isAbsorbed(duty: Pose): boolean {
  return duty === "meditate" || duty === "set_out";
}

export function actOf({ duty, seat, aloft, neighbour }: Part, beat: number, light: Light): Act {
  const inPlace = (pose: Pose, flip = false): Act => ({ pose, offset: 0, flip });
  const shared = beat % ROUND;
  const own = shared - STAGGER * seat;
  const during = (time: number, { start, length }: typeof CHAT) => time >= start && time < start + length;

  if (light === "night" && during(own, NAP)) return inPlace("doze");
  if (isAbsorbed(duty)) return inPlace(duty);
  if (neighbour && during(shared, CHAT)) return inPlace("chat", neighbour < 0);
  if (during(own, STRETCH)) return inPlace("stand");
  if (!aloft && during(own, STROLL)) return stroll(own - STROLL.start);
  return inPlace(duty);
}

export function lightAt(hour: number): Light {
  return hour >= 6 && hour < 19 ? "day" : "night";
}
