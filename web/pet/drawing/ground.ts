// The ground that the disciples appear on: their realm's island or, in the compact form, a single perch.

import type { Box } from "../../art/draw";
import { ISLAND_BOX, islandOf } from "../../art/island";
import { RODS } from "../../art/island/ground";
import type { Spot } from "../../art/island/island";
import { type Light, lit } from "../../art/island/light";
import { adornment } from "../../art/island/ornaments";
import { ECHO_SPOTS } from "../../art/island/spots";
import type { Picture } from "./bitmaps";
import { homePictures } from "./home";
import { loop, still } from "./pictures";

export interface Ground {
  scenery: Picture[];
  spots: Spot[];
  echoSpots: Spot[];
  dyes: Record<string, string>;
  /** The main hall's clickable area. Null in the compact form, which has no hall. */
  hall: Box | null;
  /** Where effects are centred. */
  centre: { x: number; y: number };
}

export function islandGround(realm: number, ornaments: string[], light: Light): Ground {
  const { name, draw, motions, spots, dyes, hall } = islandOf(realm);
  const key = `${name} ${light}`;
  return {
    scenery: [
      still(`${key} ${ornaments.length}`, ISLAND_BOX, () => draw(light) + RODS + adornment(ornaments)),
      ...motions.map((motion, index) =>
        loop(`${key} motion ${index}`, motion.box, motion, (frame) => lit(light, motion.draw(frame))),
      ),
      ...homePictures(light),
    ],
    spots,
    echoSpots: ECHO_SPOTS,
    dyes,
    hall,
    centre: { x: hall[0] + hall[2] / 2, y: hall[1] + hall[3] / 2 },
  };
}

/** The compact form has a single perch. An echo takes it only if there is no disciple (`deserted`). */
export function compactGround(realm: number, deserted: boolean): Ground {
  const perch = [{ x: deserted ? 178 : 168, y: deserted ? 250 : 238, aloft: true }];
  return {
    scenery: [],
    spots: perch,
    echoSpots: deserted ? perch : [],
    dyes: islandOf(realm).dyes,
    hall: null,
    centre: { x: 178, y: 160 },
  };
}
