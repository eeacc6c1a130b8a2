// Breakthroughs, ascensions and ceremonies.

import { at, shade } from "../../draw";
import { wave } from "../../loop";
import { RADIANCE, SPARK } from "../../marks";
import { APRICOT } from "../../palette";
import { CLOUD_BANK } from "../../scenery";
import { cycling, IN, raised, rising, scripted } from "./pose";

export const OCCASIONS = {
  breakthrough: cycling(6, {}, (phase) => ({
    face: "awe",
    left: raised(8 * wave(phase)),
    right: raised(8 * wave(phase)),
    hop: 5.5 + 2 * wave(phase),
    trail: wave(phase - 0.2),
    under: at(0, -35, RADIANCE, { turn: 180 * phase }),
    over: rising(SPARK, 33, -6, phase + 0.3) + rising(SPARK, -33, -50, phase + 0.6),
  })),
  ascend: cycling(8, {}, (phase) => ({
    face: "joy",
    left: IN,
    right: raised(14 * wave(phase)),
    hop: 5 + wave(phase + 0.25),
    trail: wave(phase - 0.2),
    under:
      shade("M-17-78H17L28 4Q0 12-28 4Z", APRICOT.light) +
      at(-2, 1 - wave(phase + 0.25), CLOUD_BANK, { scale: 0.65 }),
    over: rising(SPARK, -29, -16, phase + 0.3, 36),
  })),
  bow: scripted([0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 5, 5, 5, 5, 5, 5, 5, 4, 3, 3, 2, 1, 1], (depth) => ({
    face: depth > 0.3 ? "calm" : "open",
    left: { ...IN, lift: 2 * depth },
    right: { ...IN, lift: 2 * depth },
    lean: 9 * depth,
    tilt: 12 * depth,
    nod: 4 * depth,
    squash: 0.08 * depth,
    gaze: 1.5,
    gazeDown: 2 * depth,
    trail: -0.6 * depth,
  })),
};
