// The drawings that the pet shows, each named so that it is turned into a bitmap only once.

import { type Look, lookKey, type Pose } from "../../art/disciple";
import { at, type Box, dyed, oval, spectral } from "../../art/draw";
import { mote } from "../../art/figure/motes";
import { POSES, stationOf } from "../../art/figure/poses";
import { ISLET } from "../../art/island/ground";
import { type Light, lit } from "../../art/island/light";
import type { Loop } from "../../art/loop";
import { GREEN } from "../../art/palette";
import { CLOUD_BANK, WISP } from "../../art/scenery";
import type { Picture } from "./bitmaps";

type Dyes = Record<string, string>;

export const ECHO_SCALE = 0.62;

export function still(key: string, box: Box, drawing: () => string): Picture {
  return { key, box, frames: 1, draw: drawing };
}

const BEATS_A_LOOP = 4;

/** The pet shows a few evenly spaced moments of a loop. */
export function loop(key: string, box: Box, { order }: Loop, draw: (frame: number) => string): Picture {
  const frameOn = (beat: number) => order[Math.floor((beat * order.length) / BEATS_A_LOOP)] ?? 0;
  return { key, box, frames: BEATS_A_LOOP, draw: (beat) => draw(frameOn(beat)) };
}

export function inland(picture: Picture): Picture {
  return { ...picture, key: `inland ${picture.key}`, inland: true };
}

export function person(look: Look, pose: Pose): Picture {
  const key = `${pose} ${lookKey(look)}`;
  const beside = pose === "doze" ? "" : mote(look.element);
  return loop(key, [-46, -84, 100, 100], POSES[pose], (frame) => POSES[pose].draw(look, frame) + beside);
}

/** A founder who has ascended: small and pale, on a wisp of cloud. */
export function echo(look: Look, pose: Pose): Picture {
  const { key } = person(look, pose);
  return loop(
    `echo ${key}`,
    [-30, -54, 64, 68],
    POSES[pose],
    (frame) => at(-2, 2, WISP) + at(0, 0, spectral(POSES[pose].draw(look, frame)), { scale: ECHO_SCALE }),
  );
}

/** The workbench or other equipment of a duty, or null if it needs none. */
export function station(duty: Pose): Picture | null {
  if (!("station" in POSES[duty])) return null;
  return loop(`station ${duty}`, [16, -56, 46, 64], POSES[duty], (frame) => stationOf(duty, frame));
}

/** What holds up a disciple who is aloft: a cloud to sit or travel on, or an islet to work on. */
export function perch(duty: Pose, light: Light, dyes: Dyes): Picture {
  const box: Box = [-46, -20, 108, 56];
  return duty === "meditate" || duty === "read" || duty === "set_out"
    ? still(`cloud ${light}`, box, () => lit(light, at(2, 10, CLOUD_BANK, { scale: 0.85, flip: true })))
    : still(`islet ${light} ${dyes[GREEN.lawn]}`, box, () => lit(light, dyed(ISLET, dyes)));
}

export function shadow(light: Light, dyes: Dyes): Picture {
  const colour = dyes[GREEN.slope] ?? GREEN.slope;
  return still(`shadow ${light} ${colour}`, [-16, -4, 32, 8], () =>
    lit(light, oval(0, 0, 15, 3.5, colour, "none")),
  );
}
