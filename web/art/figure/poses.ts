// Every pose as a loop of frames. Figures face right, with their feet at the origin.

import { at, cycle, layers, line, shade } from "../draw";
import { HAND, HEART, LEAF, RADIANCE, SNORE, SPARK } from "../marks";
import { APRICOT, CLOUD } from "../palette";
import { CLOUD_BANK } from "../scenery";
import { regaliaOf } from "./grades";
import type { Look } from "./look";
import { BOOK, BROOM, BUNDLE, FAN, HAMMER, PICK, SWORD, WATERING_CAN } from "./props";
import { type Arm, figure, headOf, type Stance } from "./rig";
import { blanket } from "./robes";
import { anvil, cauldron, herbBed, oreRock, type Station } from "./stations";

/** Every pose repeats after this many frames. */
export const FRAMES = 4;

interface PoseArt {
  draw: (look: Look, frame: number) => string;
  station?: Station;
}

const IN: Arm = { sleeve: "in" };
const DOWN: Arm = { sleeve: "down" };
const UP: Arm = { sleeve: "up" };

function holding(prop: string, turn: number, swing = 0): Arm {
  return { sleeve: "out", swing, holds: at(0, 0, prop, { turn }) };
}

function striking(tool: string): PoseArt["draw"] {
  return (look, frame) =>
    figure(
      look,
      frame % 2
        ? { face: "effort", left: IN, right: holding(tool, 82, -8), lean: 3, tilt: 3, gaze: 2, nod: 1 }
        : {
            face: "open",
            left: IN,
            right: { sleeve: "up", holds: at(0, 0, tool, { turn: 20 }) },
            lean: -3,
            gaze: 2,
          },
    );
}

function walking(frame: number): Stance {
  const stride = cycle([1, 0, -1, 0], frame);
  return {
    face: "open",
    left: { sleeve: "down", swing: -8 - 24 * stride },
    right: { sleeve: "down", swing: -8 + 20 * stride },
    stride,
    hop: stride ? 0 : 2,
    lean: 3 + 2 * stride,
    tilt: -4 * stride,
    gaze: 2.2,
  };
}

export const POSES = {
  stand: {
    draw(look, frame) {
      const { emblem } = regaliaOf(look);
      const right = emblem ? holding(emblem, 0) : DOWN;
      return figure(look, {
        face: frame === 3 ? "calm" : "open",
        left: emblem ? IN : DOWN,
        right,
        nod: frame % 2,
      });
    },
  },
  meditate: {
    draw: (look, frame) =>
      layers(
        figure(look, { face: "calm", left: IN, right: IN, sitting: true, hop: cycle([0, 1, 2, 1], frame) }),
        at(-27, -26 - 4 * frame, SPARK, { scale: cycle([0.5, 0.8, 0.9, 0.6], frame) }),
        at(27, -18 - 4 * ((frame + 2) % FRAMES), SPARK, { scale: cycle([0.8, 0.5, 0.4, 0.7], frame) }),
      ),
  },
  sweep: {
    draw(look, frame) {
      const push = frame % 2;
      const carries = at(11 + 3 * push, -9, BROOM, { turn: -52 - 16 * push });
      const stance: Stance = {
        face: frame === 3 ? "calm" : "open",
        left: IN,
        right: DOWN,
        carries,
        gaze: 1.5,
      };
      return layers(
        figure(look, { ...stance, tilt: 6 - 7 * push, lean: 2 * push }),
        at(35 + 4 * push, 1 - 13 * push, LEAF, { turn: 70 * frame }),
      );
    },
  },
  garden: {
    draw: (look, frame) =>
      figure(look, {
        face: frame === 3 ? "joy" : "open",
        left: IN,
        right: holding(WATERING_CAN, frame % 2 ? 52 : 20, -24),
        tilt: frame % 2 ? 6 : 0,
        gaze: 2,
      }),
    station: herbBed,
  },
  mine: { draw: striking(PICK), station: oreRock },
  forge: { draw: striking(HAMMER), station: anvil },
  cauldron: {
    draw: (look, frame) =>
      figure(look, {
        face: frame === 3 ? "joy" : "keen",
        left: IN,
        right: frame % 2 ? holding(FAN, 30, 22) : holding(FAN, 10),
        tilt: frame % 2 ? 3 : -4,
        gaze: 1.5,
      }),
    station: cauldron,
  },
  practise: {
    draw: (look, frame) =>
      cycle(
        [
          figure(look, { face: "calm", left: IN, right: holding(SWORD, 10) }),
          figure(look, {
            face: "open",
            left: UP,
            right: { ...UP, holds: SWORD },
            stride: -1,
            hop: 3,
            lean: -4,
          }),
          line("M22-58Q36-56 44-44", CLOUD, 2.4) +
            figure(look, {
              face: "effort",
              left: UP,
              right: holding(SWORD, 42),
              stride: 1,
              lean: 5,
              gaze: 2,
            }),
          figure(look, { face: "keen", left: DOWN, right: holding(SWORD, 25), stride: 0.5, gaze: 2 }),
        ],
        frame,
      ),
  },
  read: {
    draw: (look, frame) =>
      figure(look, {
        face: frame === 3 ? "calm" : "open",
        left: IN,
        right: IN,
        sitting: true,
        tilt: cycle([-5, 0, 5, 0], frame),
        gaze: cycle([-1.5, 0, 1.5, 0], frame),
      }) + at(0, regaliaOf(look).mount ? -13 : -10, BOOK),
  },
  walk: { draw: (look, frame) => figure(look, walking(frame)) },
  chat: {
    draw: (look, frame) =>
      figure(look, {
        face: cycle(["keen", "open", "keen", "joy"], frame),
        left: IN,
        right: { sleeve: "out", swing: frame % 2 ? 12 : -12 },
        tilt: frame % 2 ? -4 : 3,
        gaze: 2,
      }),
  },
  doze: {
    draw: (look, frame) =>
      layers(
        at(-4, -2, CLOUD_BANK, { scale: 0.85 }),
        at(-12, -22, headOf(look, "sleep"), { turn: frame < 2 ? -28 : -25 }),
        at(0, frame < 2 ? 2 : 1, blanket(look)),
        at(13, -34, SNORE, { scale: 0.7 }),
        frame > 0 ? at(21, -43, SNORE, { scale: 0.9 }) : "",
        frame > 1 ? at(30, -53, SNORE, { scale: 1.1 }) : "",
      ),
  },
  petted: {
    draw(look, frame) {
      const press = frame % 2;
      return layers(
        figure(look, { face: "joy", left: IN, right: IN, tilt: press ? 5 : -7, nod: 2 * press }),
        at(3 + 2 * press, -57 + 3 * press, HAND, { turn: -6 * press }),
        at(-29, -40 - 4 * frame, HEART, { turn: -15 }),
        at(28, -22 - 4 * frame, HEART, { turn: 15, scale: 0.8 }),
      );
    },
  },
  breakthrough: {
    draw: (look, frame) =>
      layers(
        at(0, -35, RADIANCE, { turn: 30 * (frame % 2) }),
        figure(look, { face: frame < 2 ? "awe" : "joy", left: UP, right: UP, hop: frame % 2 ? 7 : 4 }),
        at(frame % 2 ? 33 : -33, -12, SPARK),
        at(frame % 2 ? -33 : 33, -60, SPARK),
      ),
  },
  set_out: {
    draw: (look, frame) =>
      figure(look, { ...walking(frame), face: "keen", left: IN, backpack: at(-4, -15, BUNDLE) }) +
      line(frame % 2 ? "M-30-6h8" : "M-26-3h8", APRICOT.dark, 1.5),
  },
  ascend: {
    draw: (look, frame) =>
      layers(
        shade("M-17-78H17L28 4Q0 12-28 4Z", APRICOT.light),
        at(-2, 2 - frame, CLOUD_BANK, { scale: 0.65 }),
        figure(look, { face: "joy", left: IN, right: { ...UP, swing: frame % 2 ? 14 : 0 }, hop: 4 + frame }),
        at(-29, -20 - 10 * frame, SPARK),
      ),
  },
} satisfies Record<string, PoseArt>;

export type Pose = keyof typeof POSES;

/** What the pose works at, beside the figure; nothing for most. */
export function stationOf(pose: Pose, frame: number): string {
  const { station }: PoseArt = POSES[pose];
  return station ? at(35, 0, station(frame)) : "";
}
