// A pack's clothes, decorations and islands, as the same kinds of drawing as the game's own.

import { at, type Box, svg } from "../../art/draw";
import type { Robe } from "../../art/figure/look";
import { ISLAND_BOX, islandOf } from "../../art/island";
import type { Island } from "../../art/island/island";
import { lit } from "../../art/island/light";
import { BROAD_SPOTS } from "../../art/island/spots";
import type { IslandPictures, Picture, ThingArt } from "../../generated/types";
import { type Frame, fromFrames } from "./cutting";
import { fittedBox, standing } from "./fitting";

/** The width and height that a thing of the usual size may fill. */
type Room = readonly [number, number];

/** Makes something of a thing's paint, and of where that lies when it stands on the origin. */
function trimmed<T>(
  { picture, size }: Pick<ThingArt, "picture" | "size">,
  [width, height]: Room,
  make: (frame: Frame, paint: Box, place: Box) => T,
  frames = 1,
): Promise<T | null> {
  return fromFrames(picture, frames, ([frame]) => {
    const paint = frame.paint()?.box;
    if (!paint) return null;
    return make(frame, paint, fittedBox(standing(paint, (width * size) / 100, (height * size) / 100), paint));
  });
}

/** About the centre of the head, with its brim on the hair. */
export function headDrawing(art: ThingArt): Promise<string | null> {
  return trimmed(art, [34, 26], (frame, paint, place) => at(art.right, -8 - art.up, frame.cut(paint, place)));
}

/** Centred behind the shoulders. */
export function backDrawing(art: ThingArt): Promise<string | null> {
  return trimmed(art, [52, 48], (frame, paint, place) =>
    at(art.right, place[3] / 2 - 22 - art.up, frame.cut(paint, place)),
  );
}

/** The share of a robe that still shows when its wearer sits. */
const ABOVE_THE_LAP = 0.68;

/** It hangs from the shoulders. The game adds sleeves in its main colour. */
export function robeDrawing(art: ThingArt): Promise<Robe | null> {
  return trimmed(art, [34, 24], (frame, paint, place) => {
    const hung = (drawing: string) => at(art.right, place[3] - 25 - art.up, drawing);
    const upper = ([x, y, width, height]: Box): Box => [x, y, width, height * ABOVE_THE_LAP];
    const colour = frame.mainColour(paint);
    const tone = (change: (channel: number) => number) => `rgb(${colour.map(change).map(Math.round)})`;
    const shade = tone((channel) => channel * 0.78);
    return {
      cloth: { main: tone(Number), shade, trim: tone((channel) => (channel + 510) / 3), sash: shade },
      skirt: hung(frame.cut(paint, place)),
      top: hung(frame.cut(upper(paint), upper(place))),
    };
  });
}

/** With its foot at the origin. */
export function decorationDrawing(art: ThingArt): Promise<string | null> {
  return trimmed(art, [42, 38], (frame, paint, place) => frame.cut(paint, place));
}

/** A square picture, with the paint in its middle. */
export function thumbnailSvg(picture: Picture, frames: number): Promise<string | null> {
  const centred = (frame: Frame, paint: Box, place: Box) =>
    svg([-24, -24, 48, 48], at(0, place[3] / 2, frame.cut(paint, place)));
  return trimmed({ picture, size: 100 }, [44, 44], centred, frames);
}

/** The whole picture, margins and all, as large as goes into the island's box, and at the bottom of it. */
function landDrawing(picture: Picture): Promise<string | null> {
  const [left, top, width, height] = ISLAND_BOX;
  return fromFrames(picture, 1, ([frame]) => {
    const whole: Box = [0, 0, frame.width, frame.height];
    const place = fittedBox(standing(whole, width, height), whole);
    return frame.paint() && at(left + width / 2, top + height, frame.cut(whole, place));
  });
}

/** Its lawn and its hall are taken to be where those of the game's own islands are. */
export async function packIsland({ picture, night }: IslandPictures): Promise<Island | null> {
  const [byDay, byNight] = await Promise.all([landDrawing(picture), night && landDrawing(night)]);
  if (!byDay) return null;
  return {
    name: `${picture.key} ${night?.key}`,
    draw: (light) => (light === "night" && byNight) || lit(light, byDay),
    motions: [],
    dyes: {},
    spots: BROAD_SPOTS,
    hall: islandOf(1).hall,
  };
}
