// Getting about, on the island and off it.

import { at, layers, line, rod } from "../../draw";
import { along, wave } from "../../loop";
import { APRICOT, CLOUD } from "../../palette";
import { BUNDLE, SWORD } from "../props";
import type { Foot, Stance } from "../rig";
import { clothWorn } from "../robes";
import { cycling, hanging, IN, reaching } from "./pose";

const STEP_FRAMES = 8;
const REACH = 5;
/** How far a walker must move in each tick for the planted foot to stay where it is. */
export const WALK_STEP = (4 * REACH) / STEP_FRAMES;

/** A foot slides back along the ground for half of the round, and swings forward through the air. */
function foot(phase: number): Foot {
  const lifted = Math.max(0, -wave(phase));
  return {
    x: along(phase % 1, REACH, -REACH, REACH),
    y: -2.6 * lifted,
    turn: 24 * lifted * wave(phase - 0.25),
  };
}

function walking(phase: number): Stance {
  const stride = wave(phase + 0.25);
  return {
    face: "open",
    left: hanging(-8 - 20 * stride),
    right: hanging(-8 + 18 * stride),
    feet: [foot(phase + 0.5), foot(phase)],
    rise: 1.2 + 1.4 * Math.abs(wave(phase)),
    lean: 3,
    tilt: -2.5 * wave(phase + 0.15),
    trail: 0.6 + 0.4 * wave(2 * phase - 0.2),
    gaze: 2.2,
  };
}

/** Sitting on an edge, the seat is this far above the feet. */
const SEAT = 5;

export const TRAVEL = {
  walk: cycling(STEP_FRAMES, { blinks: true }, walking),
  set_out: cycling(STEP_FRAMES, { blinks: true }, (phase) => ({
    ...walking(phase),
    face: "keen",
    left: IN,
    backpack: at(-4, -15, BUNDLE, { turn: 4 * wave(2 * phase - 0.2) }),
    over: line(`M${-20 - 12 * phase} -3h${along(phase, 2, 8, 1)}`, APRICOT.dark, 1.5),
  })),
  sit_edge: cycling(8, { hold: 2, blinks: true }, (phase, look) => {
    const kick = (side: number) => ({ x: 4.5 * side + 1.5 * wave(phase), y: 6 + 1.8 * side * wave(phase) });
    const shin = ({ x, y }: Foot, side: number) =>
      rod(`M${4.5 * side} 2L${x} ${(y ?? 0) + SEAT - 3}`, clothWorn(look).shade, 3.4);
    return {
      face: "open",
      left: hanging(-6),
      right: hanging(-6),
      hop: -SEAT,
      feet: [kick(-1), kick(1)],
      tilt: 3 * wave(phase - 0.15),
      trail: 0.4 * wave(phase - 0.3),
      under: shin(kick(-1), -1) + shin(kick(1), 1),
    };
  }),
  fly: cycling(6, {}, (phase) => {
    const bob = 0.8 * wave(phase);
    return {
      face: "keen",
      left: reaching(14 + 6 * wave(phase - 0.2)),
      right: IN,
      feet: [{ x: -6 }, { x: 6 }],
      hop: bob,
      lean: 7,
      trail: 1.5 + 0.5 * wave(phase + 0.25),
      gaze: 2.4,
      under: layers(
        line(`M${-30 - 8 * phase} -14h9M${-40 + 8 * wave(phase / 2)} -28h7`, CLOUD, 1.8),
        at(-19, 2 - bob, SWORD, { turn: 90, scale: 1.6 }),
      ),
    };
  }),
};
