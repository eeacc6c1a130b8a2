// The ground that the disciples appear on: their realm's island or, in the compact form, a single perch.

import type { Box } from "../../art/draw";
import { ISLAND_BOX, islandOf } from "../../art/island";
import { RODS } from "../../art/island/ground";
import type { Motion, Spot } from "../../art/island/island";
import { type Light, lit } from "../../art/island/light";
import { CLOUDS } from "../../art/island/motions";
import { adornment } from "../../art/island/ornaments";
import { LOW_CLOUDS, RIGHT_ISLET } from "../../art/island/spots";
import type { PetView } from "../../generated/types";
import { homeIsland, homeSprites } from "./home";
import { still, stilled } from "./pictures";
import { seasonPictures } from "./season";
import type { Picture } from "./sheet";
import type { Sprite } from "./sprites";

/** A spot, with the size at which a disciple is drawn there. */
export interface Place extends Spot {
  scale: number;
}

export interface Ground {
  name: string;
  /** True for a pack's island, whose outline may not hold those who stand on it. */
  fromPack?: boolean;
  /** Behind everything else. */
  scenery: Picture[];
  /** The halls, the sign and the decorations, which figures pass behind or in front of. */
  fixtures: Sprite[];
  /** In the order that they are filled. */
  places: Place[];
  dyes: Record<string, string>;
  /** The main hall's clickable area. Null in the compact form, which has no hall. */
  hall: Box | null;
  /** Where effects are centred. */
  centre: { x: number; y: number };
}

const SMALL = 0.72;

/** The first island leaves its right islet to the crane, unless a companion needs it. */
function placesOn(spots: Spot[], companions: number): Place[] {
  const places = [
    ...spots.map((spot) => ({ ...spot, scale: 1 })),
    ...LOW_CLOUDS.map((spot) => ({ ...spot, scale: SMALL })),
  ];
  return places.length < companions ? [...places, { ...RIGHT_ISLET, scale: 1 }] : places;
}

/** A cloud does not drift under somebody who sits on it. Two loops that overlap also cost far more than one. */
function isMooredTo({ x, y, aloft }: Place, motion: Motion): boolean {
  const [left, top, width, height] = motion.box;
  return aloft && CLOUDS.includes(motion) && x > left && x < left + width && y > top && y < top + height;
}

export function islandGround(
  {
    realm,
    ornaments,
    disciples,
    home,
  }: Pick<PetView, "realm" | "ornaments" | "disciples"> & Partial<Pick<PetView, "home">>,
  light: Light,
): Ground {
  const fromPack = homeIsland();
  const { name, draw, motions, spots, dyes, hall } = fromPack ?? islandOf(realm);
  const key = `${name} ${light}`;
  const places = placesOn(spots, disciples.filter(({ companion }) => companion).length);
  const taken = places.slice(0, disciples.length);
  return {
    name,
    fromPack: fromPack !== null,
    scenery: [
      still(`${key} ${ornaments.length} ${home?.sky}`, ISLAND_BOX, () =>
        fromPack ? RODS + draw(light) : draw(light, home?.sky) + RODS + adornment(ornaments),
      ),
      ...motions.map((motion, index) => {
        const draw = (frame: number) => lit(light, motion.draw(frame));
        const picture = { ...motion, key: `${key} motion ${index}`, draw };
        return taken.some((place) => isMooredTo(place, motion)) ? stilled(picture) : picture;
      }),
      // The season's tree and snow are drawn to fit the game's own islands.
      ...(fromPack ? [] : seasonPictures(light)),
    ],
    fixtures: homeSprites(light),
    places,
    dyes,
    hall,
    centre: { x: hall[0] + hall[2] / 2, y: hall[1] + hall[3] / 2 },
  };
}

/** The compact form has a single perch. */
export function compactGround(realm: number): Ground {
  return {
    name: "compact",
    scenery: [],
    fixtures: [],
    places: [{ x: 168, y: 238, aloft: true, scale: 1 }],
    dyes: islandOf(realm).dyes,
    hall: null,
    centre: { x: 178, y: 160 },
  };
}
