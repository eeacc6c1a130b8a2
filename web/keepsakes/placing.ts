// Where things stand on the island, in the coordinates of its drawing.

import type { PlacingBounds } from "../generated/types";

export interface Point {
  x: number;
  y: number;
}

/** Good places for a decoration, starting with those that the pet's figures hide least. */
const SUGGESTED: Point[] = [
  { x: 270, y: 194 },
  { x: 62, y: 108 },
  { x: 70, y: 196 },
  { x: 298, y: 116 },
  { x: 24, y: 160 },
  { x: 334, y: 160 },
  { x: 108, y: 164 },
  { x: 246, y: 166 },
  { x: 254, y: 56 },
  { x: 98, y: 76 },
  { x: 74, y: 238 },
  { x: 286, y: 244 },
];
const ELBOW_ROOM = 28;

/** The first suggested place that has room or, failing that, the one with the most. */
export function freePlace(taken: readonly Point[]): Point {
  const room = (place: Point) =>
    Math.min(ELBOW_ROOM, ...taken.map(({ x, y }) => Math.hypot(x - place.x, y - place.y)));
  return SUGGESTED.reduce((best, place) => (room(place) > room(best) ? place : best));
}

export function within({ left, right, top, bottom }: PlacingBounds, { x, y }: Point): Point {
  return {
    x: Math.round(Math.min(right, Math.max(left, x))),
    y: Math.round(Math.min(bottom, Math.max(top, y))),
  };
}

/** Where one of `count` companions stands when they line up on the lawn. */
export function placeInLine(index: number, count: number): Point {
  const offset = (index - (count - 1) / 2) * (count > 4 ? 42 : 52);
  return { x: 178 + offset, y: Math.round(204 - offset ** 2 / 1400) };
}
