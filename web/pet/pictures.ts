// The drawings that the pet shows, each named so that it is turned into a bitmap only once.

import { FRAMES, type Look, type Pose } from "../art/disciple";
import { at, type Box, layers, oval } from "../art/draw";
import { POSES, stationOf } from "../art/figure/poses";
import { ISLET, RODS } from "../art/island/ground";
import type { Island } from "../art/island/island";
import { type Light, lit } from "../art/island/light";
import { SPARK } from "../art/marks";
import { GREEN } from "../art/palette";
import { CLOUD_BANK } from "../art/scenery";
import type { Picture } from "./bitmaps";

function still(key: string, box: Box, drawing: () => string): Picture {
  return { key, box, frames: 1, draw: drawing };
}

export function scenery(island: Island, light: Light): Picture[] {
  const key = `${island.name} ${light}`;
  return [
    still(key, [0, 0, 360, 284], () => island.draw(light) + RODS),
    ...island.motions.map(({ box, draw }, index) => ({
      key: `${key} ${index}`,
      box,
      frames: FRAMES,
      draw: (frame: number) => lit(light, draw(frame)),
    })),
  ];
}

export function inland(picture: Picture): Picture {
  return { ...picture, key: `inland ${picture.key}`, inland: true };
}

export function person(look: Look, pose: Pose): Picture {
  const key = [pose, look.grade, look.element, look.hair, look.hair_colour, look.robe].join(" ");
  return { key, box: [-46, -84, 100, 100], frames: FRAMES, draw: (frame) => POSES[pose].draw(look, frame) };
}

/** Nothing for a duty that needs none. */
export function station(duty: Pose): Picture | null {
  if (!("station" in POSES[duty])) return null;
  return {
    key: `station ${duty}`,
    box: [16, -56, 46, 64],
    frames: FRAMES,
    draw: (frame) => stationOf(duty, frame),
  };
}

/** What holds up a disciple who is aloft: a cloud to sit on, or an islet to work on. */
export function perch(duty: Pose, light: Light): Picture {
  const box: Box = [-46, -20, 108, 56];
  return duty === "meditate" || duty === "read"
    ? still(`cloud ${light}`, box, () => lit(light, at(2, 10, CLOUD_BANK, { scale: 0.85, flip: true })))
    : still(`islet ${light}`, box, () => lit(light, ISLET));
}

export function shadow(light: Light): Picture {
  return still(`shadow ${light}`, [-16, -4, 32, 8], () =>
    lit(light, oval(0, 0, 15, 3.5, GREEN.slope, "none")),
  );
}

const SPARKLE_FRAMES = 6;

/** Sparks that fly outwards from the origin. */
export const SPARKLES: Picture = {
  key: "sparkles",
  box: [-62, -54, 124, 96],
  frames: SPARKLE_FRAMES,
  draw(frame) {
    const reach = 22 + 6 * frame;
    const scale = 1.7 - 0.4 * Math.abs(frame - 2);
    const angles = [-200, -160, -125, -90, -55, -20, 20].map((degrees) => (degrees * Math.PI) / 180);
    return layers(
      ...angles.map((angle) => at(reach * Math.cos(angle), 0.9 * reach * Math.sin(angle), SPARK, { scale })),
    );
  },
};
