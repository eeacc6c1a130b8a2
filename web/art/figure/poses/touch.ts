// How a disciple answers the player's hand.

import { at, layers, pair, turned } from "../../draw";
import { along, wave } from "../../loop";
import { DUST, EXCLAMATION, HAND, HEART, SPARK, SWEAT } from "../../marks";
import { PEACH, PILL } from "../props";
import { figure } from "../rig";
import { cycling, DOWN, hanging, IN, once, raised, reaching, rising, scripted, swinging } from "./pose";

/** Where one who dangles is held, above the feet. */
export const GRIP = 58;

const GAZES = 8;

/** The frame of `watch` that looks towards a point this far right of the eyes, and this far below them. */
export function gazeFrame(right: number, down: number): number {
  if (Math.hypot(right, down) < 12) return 0;
  return 1 + ((Math.round((GAZES * Math.atan2(down, right)) / (2 * Math.PI)) + GAZES) % GAZES);
}

function watching(sitting: boolean) {
  const arm = sitting ? IN : DOWN;
  return scripted([...Array(GAZES + 1).keys()], (phase) => {
    const turn = phase - 1 / GAZES;
    const [right, down] = phase === 0 ? [0, 0] : [wave(turn + 0.25), wave(turn)];
    return {
      face: "open",
      left: arm,
      right: arm,
      sitting,
      gaze: 2.8 * right,
      gazeDown: 1.8 * down,
      tilt: 3 * right,
      nod: down,
    };
  });
}

function hearts(phase: number): string {
  return rising(HEART, -28, -36, phase + 0.3) + rising(HEART, 28, -20, phase + 0.8);
}

function nuzzling(phase: number) {
  return { left: IN, right: IN, tilt: 7 * wave(phase), nod: 1 + wave(2 * phase), trail: wave(phase - 0.2) };
}

export const TOUCH = {
  watch: watching(false),
  watch_seated: watching(true),
  petted: cycling(8, {}, (phase) => ({
    ...nuzzling(phase),
    face: "joy",
    over:
      at(4 + 2 * wave(phase), -56 + wave(2 * phase), HAND, { turn: -3 - 3 * wave(phase) }) + hearts(phase),
  })),
  stroked: cycling(10, {}, (phase) => ({
    ...nuzzling(phase),
    face: "bliss",
    lean: 2 * wave(phase),
    over: hearts(phase),
  })),
  poked: once(
    scripted([0, 1, 1, 2, 3, 4, 5, 5, 5], (phase) => {
      const jolt = along(phase, 0.6, 1, -0.5, 0.3, -0.15, 0);
      return {
        face: phase < 0.3 ? "bitter" : phase < 1 ? "shock" : "wonder",
        left: hanging(-40 * Math.abs(jolt)),
        right: hanging(-40 * Math.abs(jolt)),
        lean: -10 * jolt,
        squash: 0.1 * jolt,
        trail: -jolt,
        over: phase > 0.3 ? at(25, -56, EXCLAMATION, { turn: 15 }) : "",
      };
    }),
  ),
  startled: once(
    scripted([0, 1, 2, 2, 3, 4, 5, 5], (phase) => ({
      face: phase < 1 ? "shock" : "wonder",
      left: reaching(along(phase, 30, -20, -35, -20, 20, 45)),
      right: reaching(along(phase, 30, -20, -35, -20, 20, 45)),
      hop: along(phase, 0, 4, 7, 4, 0, 0),
      squash: along(phase, 0.1, -0.08, -0.03, -0.04, 0.08, 0),
      over: at(26, -58, EXCLAMATION, { turn: 15 }),
    })),
  ),
  dangle: cycling(10, {}, (phase, look) => {
    const kick = wave(2 * phase);
    const body = figure(look, {
      face: "wonder",
      left: reaching(20 + 16 * kick),
      right: reaching(20 - 16 * kick),
      feet: [
        { x: -4, y: 0.6 + kick, turn: -50 },
        { x: 4, y: 0.6 - kick, turn: 50 },
      ],
      squash: -0.05,
      gazeDown: 1.4,
      trail: -1.2 * wave(phase + 0.15),
    });
    return (
      turned(7 * wave(phase), 0, -GRIP, body) + at(24 + 3 * phase, -48 + 8 * phase, SWEAT, { scale: 0.8 })
    );
  }),
  land: once(
    scripted([0, 1, 1, 2, 3, 4, 5, 5], (phase) => ({
      face: phase < 0.5 ? "effort" : "joy",
      left: reaching(along(phase, -30, 10, 0, -10, 20, 45)),
      right: reaching(along(phase, -30, 10, 0, -10, 20, 45)),
      squash: along(phase, 0.08, 0.22, 0.1, -0.06, -0.02, 0),
      under: phase < 1 ? pair(at(16 + 16 * phase, -2 - 3 * phase, DUST, { scale: 1.1 - 0.8 * phase })) : "",
    })),
  ),
  eat_peach: once(
    scripted([0, 0, 0, 1, 2, 2, 3, 3, 4, 4, 3, 3, 5, 5, 6, 6, 5, 5, 6, 6, 7, 7, 7, 7, 7, 7], (phase) => {
      const lift = along(phase, 0, 3, 6, 5, 6, 5, 4, 0);
      const left = along(phase, 1, 1, 1, 0.8, 0.75, 0.5, 0.45, 0);
      return {
        face: phase < 0.2 ? "awe" : phase < 0.4 ? "joy" : "bliss",
        left: { ...IN, lift },
        right: { ...IN, lift },
        nod: along(phase, 0, 0, 1.5, 0, 1.5, 0, 1.2, -0.5),
        tilt: along(phase, 0, 0, 0, -3, 2, -3, 3, 6),
        raises: left ? at(0, -16 - lift, PEACH, { scale: left }) : "",
        over: left ? "" : at(-26, -46, HEART, { turn: -15 }) + at(27, -36, HEART, { turn: 15 }),
      };
    }),
  ),
  take_pill: once(
    scripted([0, 0, 0, 0, 1, 2, 3, 4, 4, 5, 4, 5, 4, 4, 6, 6, 7, 7, 7, 7, 7], (phase) => {
      const [tossed, glowing] = [phase < 0.5, phase > 0.8];
      const pill = at(along(phase / 0.43, 21, 19, 10, 1), along(phase / 0.43, -23, -44, -45, -28), PILL);
      return {
        face: tossed ? "wonder" : glowing ? "awe" : "bitter",
        left: glowing ? raised(0) : DOWN,
        right: glowing ? raised(0) : reaching(along(phase, 0, -25, -10, 10, 35, 40, 0, 0)),
        gaze: along(phase, 2, 2, 1, 0, 0, 0, 0, 0),
        tilt: along(phase, 3, -3, -6, -3, 4, -4, 0, 0),
        squash: along(phase, 0, 0, -0.02, -0.04, 0.06, 0.05, -0.05, 0),
        hop: along(phase, 0, 0, 0, 0, 0, 0, 4, 2),
        over: layers(
          tossed ? pill : "",
          glowing ? pair(at(29, -20 - 28 * phase, SPARK, { scale: phase })) : "",
        ),
      };
    }),
  ),
  wave: swinging(5, { blinks: true }, (out) => ({
    face: "keen",
    left: DOWN,
    right: { ...raised(-22 + 40 * out), lift: 1 },
    tilt: -5 + 4 * out,
    lean: -2 + 2 * out,
    trail: 0.5 - out,
  })),
};
