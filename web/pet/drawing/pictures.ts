// The drawings that the pet shows, each named so that it is turned into a clip only once.

import { type Look, lookKey, type Pose } from "../../art/disciple";
import { at, type Box, disc, dyed, layers, oval, shape } from "../../art/draw";
import { mote } from "../../art/figure/motes";
import { borrowedKey } from "../../art/figure/outfit";
import { FIGURE_BOX, POSES, stationOf } from "../../art/figure/poses";
import { poseOf } from "../../art/figure/skin";
import { ISLET } from "../../art/island/ground";
import { type Light, lit } from "../../art/island/light";
import { CINNABAR, CLOUD, GREEN, INK } from "../../art/palette";
import { CLOUD_BANK } from "../../art/scenery";
import type { Picture } from "./sheet";

type Dyes = Record<string, string>;

const STATION_BOX: Box = [16, -56, 46, 64];
const SHADOW = `<g opacity=".14">${oval(0, 0, 15, 3.5, INK, "none")}</g>`;

export function still(key: string, box: Box, drawing: () => string): Picture {
  return { key, box, frames: 1, order: [0], draw: drawing };
}

/** Only the first frame, for a pet that keeps still. */
export function stilled(picture: Picture): Picture {
  return picture.frames === 1 ? picture : { ...picture, key: `still ${picture.key}`, frames: 1, order: [0] };
}

export function inland(picture: Picture): Picture {
  return { ...picture, key: `inland ${picture.key}`, inland: true };
}

/** The picture with its paper rim and its room in the mask, wherever it lies. */
export function outlying(picture: Picture): Picture {
  return picture.inland ? { ...picture, key: `outlying ${picture.key}`, inland: false } : picture;
}

export function scaled(picture: Picture, scale: number): Picture {
  if (scale === 1) return picture;
  const [left = 0, top = 0, width = 0, height = 0] = picture.box.map((length) => length * scale);
  return {
    ...picture,
    key: `${picture.key} at ${scale}`,
    box: [Math.floor(left) - 2, Math.floor(top) - 2, Math.ceil(width) + 5, Math.ceil(height) + 5],
    draw: (frame) => at(0, 0, picture.draw(frame), { scale }),
  };
}

export function person(look: Look, pose: Pose): Picture {
  const { frames, order, once = false, draw } = poseOf(look, pose);
  const beside = pose === "doze" ? "" : mote(look.element);
  const key = `${pose} ${lookKey(look)}`;
  return { key, box: FIGURE_BOX, frames, order, once, draw: (frame) => draw(look, frame) + beside };
}

/** A disciple at a duty, with its workbench if it has one. */
export function worker(look: Look, duty: Pose): Picture {
  const alone = person(look, duty);
  if (!POSES[duty].station) return alone;
  const [left, top, , height] = FIGURE_BOX;
  return {
    ...alone,
    key: `${alone.key} at work`,
    box: [left, top, STATION_BOX[0] + STATION_BOX[2] - left, height],
    draw: (frame) => stationOf(poseOf(look, duty), frame) + alone.draw(frame),
  };
}

/** A figure that stands on the lawn, over its shadow. What comes from a pack may reach beyond the island. */
export function grounded(figure: Picture, look: Look): Picture {
  const shadowed = inland({ ...figure, draw: (frame) => SHADOW + figure.draw(frame) });
  return borrowedKey(look) ? outlying(shadowed) : shadowed;
}

/** The workbench of a duty while nobody works at it, or null if the duty needs none. */
export function station(duty: Pose): Picture | null {
  return POSES[duty].station ? still(`station ${duty}`, STATION_BOX, () => stationOf(POSES[duty], 0)) : null;
}

/** A speech bubble with three dots. */
export const TALE = still("tale", [-15, -12, 30, 27], () =>
  layers(
    shape("M-4-6H4A5.5 5.5 0 0 1 4 5H-1L-6 9-5 5A5.5 5.5 0 0 1-4-6Z", CLOUD, "thin"),
    ...[-4.4, 0, 4.4].map((x) => disc(x, -0.5, 1.3, CINNABAR.light, "none")),
  ),
);

const PERCH_BOX: Box = [-46, -20, 108, 56];

export function cloud(light: Light): Picture {
  return still(`cloud ${light}`, PERCH_BOX, () =>
    lit(light, at(2, 10, CLOUD_BANK, { scale: 0.85, flip: true })),
  );
}

/** What holds up a disciple who is aloft: an islet to work on, or else a cloud. */
export function perch(duty: Pose, light: Light, dyes: Dyes): Picture {
  return POSES[duty].station || duty === "sweep" || duty === "practise"
    ? still(`islet ${light} ${dyes[GREEN.lawn]}`, PERCH_BOX, () => lit(light, dyed(ISLET, dyes)))
    : cloud(light);
}
