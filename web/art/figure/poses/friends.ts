// What two friends do together. Both take the same pose, `FRIENDS_APART` apart, with the right one flipped.

import { at, disc } from "../../draw";
import { along, wave } from "../../loop";
import { SPARK, smoke } from "../../marks";
import { NAVY } from "../../palette";
import { CUP, GO_BOARD, WOODEN_SWORD } from "../props";
import { cycling, hanging, holding, IN, reaching, scripted, swinging } from "./pose";

export const FRIENDS_APART = 52;
const MIDWAY = FRIENDS_APART / 2;

export const FRIENDS = {
  chat: cycling(8, { hold: 2, blinks: true }, (phase) => ({
    face: wave(3 * phase) > 0 ? "open" : "keen",
    left: IN,
    right: reaching(13 * wave(phase)),
    tilt: -3.5 * wave(phase + 0.15),
    trail: 0.5 * wave(phase - 0.1),
    gaze: 2,
  })),
  listen: swinging(5, { hold: 2, blinks: true }, (nod) => ({
    face: "open",
    left: IN,
    right: IN,
    nod: 1.8 * nod,
    tilt: 2 + 4 * nod,
    trail: -0.4 * nod,
    gaze: 2.2,
  })),
  laugh: cycling(6, {}, (phase) => ({
    face: "joy",
    left: IN,
    right: IN,
    lean: -4 + 2 * wave(phase),
    tilt: -7 + 2 * wave(phase - 0.15),
    squash: 0.025 * wave(2 * phase + 0.1),
    trail: 0.6 * wave(phase - 0.2),
    gazeDown: -0.8,
  })),
  high_five: scripted([0, 0, 0, 0, 1, 1, 2, 3, 4, 4, 4, 5, 6, 6], (phase) => {
    const leap = along(phase, 0, -0.3, 0.4, 0.85, 1, 0.5, -0.15);
    return {
      face: phase > 0.4 ? "joy" : "keen",
      left: hanging(-30 * leap),
      right: reaching(10 - 52 * leap),
      hop: 7 * Math.max(0, leap),
      squash: -0.25 * Math.min(0, leap),
      lean: 11 * leap,
      tilt: -12 * leap,
      trail: leap,
      gaze: 2,
      over: leap > 0.9 ? at(MIDWAY, -42, SPARK, { scale: 1.3 }) : "",
    };
  }),
  tea: scripted(
    [0, 0, 0, 1, 1, 1, 2, 2, 2, 0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 6, 6, 6, 6, 6, 6, 5, 4, 3],
    (phase) => {
      const sip = along(phase, 0, 0, 0, 0.25, 0.5, 0.75, 1);
      return {
        face: sip > 0.6 ? "calm" : "open",
        left: { ...IN, lift: 6 * sip },
        right: { ...IN, lift: 6 * sip },
        sitting: true,
        tilt: -5 * sip,
        gaze: 2 - 2 * sip,
        raises: at(0, -10 - 9 * sip, CUP + (sip ? "" : at(0, -3, smoke(2 * phase), { scale: 0.28 }))),
      };
    },
  ),
  play_go: scripted(
    [0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0, 0, 1, 1, 1, 2, 3, 4, 5, 6, 6, 6, 6, 6, 4, 3, 2],
    (phase) => {
      const move = along(phase, 0, 0, 0.2, 0.45, 0.7, 0.9, 1);
      return {
        face: move === 1 ? "joy" : "wonder",
        left: IN,
        right: { ...reaching(-28 + 48 * move), holds: move < 1 ? disc(2, 1.5, 1.6, NAVY, "thin") : "" },
        sitting: true,
        tilt: along(phase, -4, -1, 1, 3, 5, 6, 6),
        gaze: 2,
        gazeDown: 1.2,
        over: at(MIDWAY, 3, GO_BOARD),
      };
    },
  ),
  spar: swinging(6, {}, (thrust) => ({
    face: thrust > 0.7 ? "effort" : "keen",
    left: reaching(20 - 40 * thrust),
    right: holding(WOODEN_SWORD, 15 + 15 * thrust, -22 + 20 * thrust),
    feet: [{ x: -7 }, { x: 5 + 2 * thrust }],
    lean: -7 + 10 * thrust,
    trail: 1.6 * thrust - 0.8,
    gaze: 2.2,
    over: thrust === 1 ? at(MIDWAY, -32, SPARK) : "",
  })),
};
