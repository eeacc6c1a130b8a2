// What a pose is, and the ways of making one from a stance that changes with a phase from 0 to 1.

import { at, layers } from "../../draw";
import { along, type Loop, round, toAndFro } from "../../loop";
import type { Look } from "../look";
import { type Arm, figure, type Stance } from "../rig";
import type { Station } from "../stations";

export interface PoseArt extends Loop {
  draw: (look: Look, frame: number) => string;
  /** The equipment worked at, in the same frames. */
  station?: (frame: number) => string;
  /** True if it plays through once, and then gives way to another pose. */
  once?: boolean;
}

/** A stance with whatever is drawn behind it and in front of it, or a finished drawing. */
type Moment = (Stance & { under?: string; over?: string }) | string;
type Act = (phase: number, look: Look) => Moment;

interface Options {
  /** How many ticks each frame lasts. */
  hold?: number;
  /** Adds one frame, in which the eyes shut, every few seconds. */
  blinks?: boolean;
  station?: Station;
}

const TICKS_BETWEEN_BLINKS = 40;

/** The loop with one more frame, which takes the place of the first every few seconds. */
export function withBlink({ frames, order }: Loop): Loop {
  const rounds = Math.ceil(TICKS_BETWEEN_BLINKS / order.length);
  const blinking = order.map((frame, tick) => (frame === 0 && tick < 2 ? frames : frame));
  return {
    frames: frames + 1,
    order: [
      ...Array<readonly number[]>(rounds - 1)
        .fill(order)
        .flat(),
      ...blinking,
    ],
  };
}

function posed(loop: Loop, steps: number, act: Act, { blinks, station }: Options): PoseArt {
  const phaseOf = (frame: number) => (frame % loop.frames) / steps;
  return {
    ...(blinks ? withBlink(loop) : loop),
    ...(station && { station: (frame: number) => station(phaseOf(frame)) }),
    draw(look, frame) {
      const moment = act(phaseOf(frame), look);
      if (typeof moment === "string") return moment;
      const blink = frame === loop.frames;
      return layers(moment.under ?? "", figure(look, { ...moment, blink }), moment.over ?? "");
    },
  };
}

/** The phase goes from 0 to 1 and back, so each frame serves twice. */
export function swinging(frames: number, options: Options, act: Act): PoseArt {
  return posed(toAndFro(frames, options.hold), frames - 1, act, options);
}

/** The phase goes round, and 1 is 0 again. */
export function cycling(frames: number, options: Options, act: Act): PoseArt {
  return posed(round(frames, options.hold), frames, act, options);
}

/** The frames, whose phases run from 0 to 1, show in the given order. */
export function scripted(order: number[], act: Act, station?: Station): PoseArt {
  const frames = Math.max(...order) + 1;
  return posed({ frames, order }, frames - 1, act, station ? { station } : {});
}

export function once(pose: PoseArt): PoseArt {
  return { ...pose, once: true };
}

export const IN: Arm = { sleeve: "in" };
export const DOWN: Arm = { sleeve: "down" };

export function hanging(swing: number): Arm {
  return { sleeve: "down", swing };
}

export function reaching(swing: number): Arm {
  return { sleeve: "out", swing };
}

export function raised(swing: number): Arm {
  return { sleeve: "up", swing };
}

export function holding(prop: string, turn: number, swing = 0): Arm {
  return { sleeve: "out", swing, holds: at(0, 0, prop, { turn }) };
}

/** A mark that floats up from a point, growing and then dwindling, once in each round of `phase`. */
export function rising(mark: string, x: number, y: number, phase: number, height = 16): string {
  const age = phase % 1;
  return at(x, y - height * age, mark, { scale: along(age, 0.4, 0.9, 1, 0.8, 0.2) });
}
