// How each temperament passes the time, and the turns that a companion shows only to one whom they are fond of.

import { at, disc, line, pair, shape } from "../../draw";
import { along, wave } from "../../loop";
import { HEART, NOTE, SPARK } from "../../marks";
import { AZURITE, BLUSH, CINNABAR, GOLD, INK, SKIN } from "../../palette";
import { FLUTE, LOTUS } from "../props";
import { figure } from "../rig";
import { cycling, hanging, holding, IN, raised, reaching, rising, scripted, swinging } from "./pose";

const SHUTTLECOCK = line("M0 0L-3-7M0 0V-8M0 0L3-7", CINNABAR.light, 2) + disc(0, 0, 1.8, GOLD.light, "thin");

function butterfly(open: number): string {
  const wing = shape(`M0 0Q${6 * open}-8 ${6 * open}-2Q${5 * open} 5 0 1Z`, GOLD.light, "thin");
  return pair(wing) + line("M0-2V2", INK, 1.2);
}

export const MANNERS = {
  idle_steady: swinging(6, { hold: 3 }, (breath) => ({
    face: "calm",
    left: reaching(42 - 46 * breath),
    right: reaching(42 - 46 * breath),
    feet: [{ x: -6.5 }, { x: 6.5 }],
    squash: 0.05 - 0.06 * breath,
    breath,
    trail: 0.5 * breath,
  })),
  idle_eager: cycling(8, { blinks: true }, (phase) => ({
    face: "keen",
    left: reaching(-5 + 28 * wave(phase)),
    right: reaching(-5 - 28 * wave(phase)),
    feet: [
      { x: -5, y: -2.5 * Math.max(0, wave(phase)) },
      { x: 5, y: -2.5 * Math.max(0, -wave(phase)) },
    ],
    rise: 2.5 * Math.abs(wave(phase)),
    tilt: 3 * wave(phase + 0.25),
    trail: 0.8 * wave(phase - 0.2),
  })),
  idle_dreamy: scripted(
    [0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6],
    (phase) => {
      const droop = along(phase, 0, 0.2, 0.4, 0.6, 0.8, 1, -0.2);
      return {
        face: phase === 1 ? "shock" : phase === 0 ? "wonder" : "sleep",
        left: hanging(6 * droop),
        right: hanging(6 * droop),
        tilt: 13 * droop,
        nod: 2.5 * droop,
        lean: 4 * droop,
        trail: -droop,
        raises: droop > 0.3 ? disc(3 + 4 * droop, -27 + 2 * droop, 4 * droop, AZURITE.water, "thin") : "",
      };
    },
  ),
  idle_proud: scripted(
    [0, 0, 1, 1, 2, 2, 1, 1, 0, 0, 1, 1, 2, 2, 1, 1, 0, 0, 3, 4, 5, 5, 5, 5, 5, 5, 4, 3],
    (phase) => {
      const peek = along(phase, 0, 0, 0, 0.35, 0.7, 1);
      const tap = along(phase, 0, 0.5, 1, 0, 0, 0);
      return {
        face: peek > 0.5 ? "wonder" : "aloof",
        left: { ...IN, swing: 22, lift: 1 },
        right: { ...IN, swing: 22, lift: 1 },
        feet: [{ x: -4.5 }, { x: 7, y: -1.2 * tap, turn: -28 * tap }],
        tilt: -9 + 8 * peek,
        gaze: -2.4 + 4.4 * peek,
        gazeDown: peek - 1,
        breath: 0.5 * tap,
        trail: 0.6 * peek,
      };
    },
  ),
  idle_playful: cycling(10, {}, (phase) => {
    const height = 4 * phase * (1 - phase);
    return {
      face: height > 0.7 ? "cheeky" : "keen",
      left: reaching(10 - 20 * height),
      right: hanging(-10 - 20 * height),
      feet: [{ x: -3 }, { x: 15 - 9 * height, y: -5 + 5 * height, turn: -30 + 30 * height }],
      lean: -6 + 5 * height,
      trail: wave(phase),
      gaze: 2,
      gazeDown: 1 - 2.4 * height,
      over: at(21 + 6 * height, -11 - 38 * height, SHUTTLECOCK, { turn: 25 * wave(phase) }),
    };
  }),
  idle_gentle: cycling(10, { hold: 2, blinks: true }, (phase) => ({
    face: "open",
    left: IN,
    right: reaching(-8 + 5 * wave(phase)),
    tilt: 4 + 3 * wave(phase - 0.1),
    trail: 0.5 * wave(phase - 0.3),
    gaze: 2.2,
    gazeDown: -0.8 * wave(phase + 0.25),
    over: at(
      28 + 4 * wave(phase),
      -36 - 8 * wave(phase + 0.25),
      butterfly(0.75 + 0.3 * wave(5 * phase + 0.25)),
    ),
  })),
};

export const TURNS = {
  heart: swinging(6, { hold: 2 }, (swell) => ({
    face: "bliss",
    left: { ...IN, lift: 2 * swell },
    right: { ...IN, lift: 2 * swell },
    tilt: 10 * swell - 5,
    breath: swell,
    trail: 0.5 - swell,
    raises: at(0, -14 - 2 * swell, HEART, { scale: 1.1 + 0.9 * swell }),
  })),
  dance: cycling(10, {}, (phase) => ({
    face: "joy",
    left: reaching(-34 * wave(phase)),
    right: reaching(34 * wave(phase)),
    feet: [
      { x: -5, y: -3 * Math.max(0, wave(phase)) },
      { x: 5, y: -3 * Math.max(0, -wave(phase)) },
    ],
    hop: 3 * Math.abs(wave(phase + 0.25)),
    lean: 8 * wave(phase),
    tilt: 6 * wave(phase - 0.1),
    trail: 1.4 * wave(phase + 0.15),
    over: rising(NOTE, 31, -42, phase),
  })),
  twirl: cycling(10, {}, (phase, look) => {
    const facing = wave(phase + 0.25);
    const width = Math.sign(facing) * (0.55 + 0.45 * Math.abs(facing));
    const body = figure(look, {
      face: "joy",
      left: raised(-6),
      right: reaching(8),
      feet: [{ x: 0 }, { x: 7, y: -3, turn: 40 }],
      hop: 2,
      gaze: 3 * wave(phase) * Math.sign(facing),
      trail: 1.5,
    });
    const spark = at(30 * wave(phase), -12 + 6 * facing, SPARK, { scale: 0.7 + 0.25 * facing });
    return `<g transform="scale(${width} 1)">${body}</g>${spark}`;
  }),
  flute: cycling(10, { hold: 2 }, (phase) => ({
    face: "sleep",
    left: { ...IN, swing: 25, lift: 5 },
    right: raised(10),
    lean: 3 * wave(phase),
    trail: 0.8 * wave(phase - 0.2),
    raises: at(
      0,
      -25.5,
      FLUTE + disc(8, 1.5, 2.2, SKIN, "thin") + disc(18, 1 + wave(3 * phase), 2.2, SKIN, "thin"),
    ),
    over: rising(NOTE, 31, -36, phase, 24) + rising(NOTE, -28, -40, phase + 0.5),
  })),
  offer_flower: swinging(6, { hold: 2, blinks: true }, (offered) => ({
    face: offered > 0.7 ? "bliss" : "open",
    left: IN,
    right: holding(LOTUS, 12 + 14 * offered, 24 - 30 * offered),
    lean: 5 * offered,
    tilt: -7 * offered,
    trail: offered,
    gaze: 1.5,
    over: offered > 0.5 ? disc(38, -38 - 8 * offered, 1.8 * offered, BLUSH, "thin") : "",
  })),
};
