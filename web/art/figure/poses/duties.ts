// Work, study and rest.

import { at, layers, line } from "../../draw";
import { along, wave } from "../../loop";
import { LEAF, SNORE, SPARK } from "../../marks";
import { CLOUD, PAPER } from "../../palette";
import { CLOUD_BANK } from "../../scenery";
import { regaliaOf } from "../grades";
import { BOOK, BROOM, FAN, HAMMER, PICK, SWORD, WATERING_CAN } from "../props";
import { headOf } from "../rig";
import { blanket } from "../robes";
import { anvil, BLOW, cauldron, herbBed, oreRock, type Station } from "../stations";
import { cycling, DOWN, hanging, holding, IN, reaching, rising, scripted, swinging } from "./pose";

/** A slow lift, a pause at the top, and a quick blow. */
function striking(tool: string, station: Station) {
  return scripted(
    [0, 0, 1, 1, 2, 2, 3, 3, 3, 4, 5, 6, 7, 7],
    (phase) => {
      const height = along(phase, 0.3, 0.6, 0.85, 1, 0.5, 0, 0.08, 0.15);
      const landed = phase >= BLOW && phase < 1;
      return {
        face: landed ? "effort" : "open",
        left: IN,
        right: holding(tool, 82 - 32 * height, -8 - 36 * height),
        lean: 3 - 7 * height,
        tilt: 3 - 5 * height,
        squash: landed ? 0.03 : -0.02 * height,
        trail: along(phase, 0, -0.3, -0.5, -0.4, 0.8, 0.4, -0.5, -0.2),
        gaze: 2,
      };
    },
    station,
  );
}

export const DUTIES = {
  stand: swinging(5, { hold: 3, blinks: true }, (breath, look) => {
    const { emblem } = regaliaOf(look);
    const right = emblem ? holding(emblem, 0) : DOWN;
    return { face: "open", left: emblem ? IN : DOWN, right, breath, trail: 0.7 * breath - 0.2 };
  }),
  meditate: cycling(10, { hold: 2 }, (phase) => ({
    face: "calm",
    left: IN,
    right: IN,
    sitting: true,
    hop: 1.2 + 1.2 * wave(phase),
    breath: 0.5 + 0.5 * wave(phase),
    trail: 0.5 * wave(phase - 0.2),
    over: rising(SPARK, -26, -20, phase + 0.3) + rising(SPARK, 26, -14, phase + 0.8),
  })),
  sweep: swinging(6, { blinks: true }, (push) => ({
    face: "open",
    left: IN,
    right: hanging(-10 * push),
    carries: at(11 + 3 * push, -9, BROOM, { turn: -50 - 20 * push }),
    gaze: 1.5,
    gazeDown: 0.8,
    tilt: 6 - 7 * push,
    lean: 3 * push,
    trail: push - 0.4,
    over: at(34 + 5 * push, 1 - 13 * push * push, LEAF, { turn: 140 * push }),
  })),
  garden: swinging(6, { hold: 2, blinks: true, station: herbBed }, (pour) => ({
    face: pour === 1 ? "joy" : "open",
    left: IN,
    right: holding(WATERING_CAN, 18 + 36 * pour, -24),
    tilt: 6 * pour,
    lean: 2 * pour,
    trail: -0.6 * pour,
    gaze: 2,
  })),
  mine: striking(PICK, oreRock),
  forge: striking(HAMMER, anvil),
  cauldron: cycling(8, { blinks: true, station: cauldron }, (phase) => ({
    face: "keen",
    left: IN,
    right: holding(FAN, 20 + 14 * wave(phase - 0.1), 11 + 12 * wave(phase)),
    tilt: 2.5 * wave(phase - 0.1),
    trail: 0.5 * wave(phase - 0.3),
    gaze: 1.5,
  })),
  practise: scripted([0, 0, 0, 0, 0, 1, 2, 3, 3, 3, 4, 5, 6, 6, 6, 6, 7, 7, 8, 8], (phase) => {
    const lunge = along(phase, 0, -0.3, -0.7, -1, 0, 0.9, 1, 0.6, 0.25);
    const cutting = phase >= 0.5 && phase < 0.7;
    return {
      face: phase === 0 ? "calm" : cutting ? "effort" : "keen",
      left: reaching(along(phase, 40, 15, -15, -30, -20, -25, -30, 0, 25)),
      right: holding(SWORD, 22 + 18 * lunge, along(phase, 0, -12, -24, -32, -12, 6, 8, 5, 2)),
      feet: [{ x: -4.5 - 3 * Math.abs(lunge) }, { x: 4.5 + 3 * Math.abs(lunge) }],
      hop: 4 * Math.max(0, -lunge),
      lean: 5 * lunge,
      trail: along(phase, 0, -0.3, -0.6, -0.3, 0.8, 1, 0.2, -0.4, -0.2),
      gaze: 2,
      under: cutting ? line("M22-58Q36-56 44-44", CLOUD, 2.4) : "",
    };
  }),
  read: swinging(7, { hold: 3, blinks: true }, (across) => ({
    face: "open",
    left: IN,
    right: IN,
    sitting: true,
    tilt: 9 * across - 4.5,
    gaze: 3.2 * across - 1.6,
    gazeDown: 1,
    breath: along(across, 0, 0.8, 0),
    trail: 0.4 - 0.8 * across,
    raises: at(0, -10, BOOK + line(`M0-2Q${8 - 16 * across}-9 ${9 - 18 * across}-5`, PAPER, 1.4)),
  })),
  stretch: scripted([0, 0, 0, 0, 1, 2, 3, 4, 5, 5, 6, 6, 5, 5, 6, 6, 4, 3, 2, 1], (phase) => {
    const reach = along(phase, 0, 0.25, 0.5, 0.75, 0.92, 1, 1);
    return {
      face: reach > 0.4 ? "sleep" : "calm",
      left: reaching(48 - 92 * reach),
      right: reaching(48 - 92 * reach),
      squash: -0.07 * reach,
      lean: along(phase, 0, 0, 0, 0, 0, -3, 3),
      trail: along(phase, 0, 0, 0, 0, 0, -0.6, 0.6),
      gazeDown: -reach,
    };
  }),
  doze: cycling(10, { hold: 3 }, (phase, look) =>
    layers(
      at(-4, -2, CLOUD_BANK, { scale: 0.85 }),
      at(-12, -22, headOf(look, "sleep"), { turn: -26.5 + 2 * wave(phase) }),
      at(0, 1.5 - 0.8 * wave(phase), blanket(look)),
      ...[phase / 2, (phase + 1) / 2].map((age) => rising(SNORE, 13 + 17 * age, -32, age, 22)),
    ),
  ),
};
