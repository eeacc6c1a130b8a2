// Finds the paint in a picture, and works out how large it is drawn. Authors draw at any size, with any margin.

import type { Box } from "../../art/draw";

export type Point = readonly [x: number, y: number];

/** Where a frame has paint, in its own pixels. */
export interface Paint {
  box: Box;
  /** Round the paint, clockwise. */
  outline: Point[];
  /** The y of the top of the head, where a hat sits: between two ears, and over a topknot. */
  crown: number;
}

/** From a frame's pixels to the units of a drawing. */
export interface Fit {
  scale: number;
  /** The pixel that lands on the origin. */
  origin: Point;
}

/** An alpha below this is a smudge or a soft shadow. */
const FAINT = 24;
const BANDS = 10;
/** Shares of the paint's width. The head begins where all of them have paint. */
const SCALP = [0.36, 0.5, 0.64];

/** `alpha` is read on a grid whose cells are `cell` pixels across. Null for a frame with no paint. */
export function paintOf(
  columns: number,
  rows: number,
  cell: number,
  alpha: (column: number, row: number) => number,
): Paint | null {
  const spans: { row: number; from: number; to: number }[] = [];
  for (let row = 0; row < rows; row++) {
    let [from, to] = [0, columns];
    while (from < to && alpha(from, row) < FAINT) from++;
    while (from < to && alpha(to - 1, row) < FAINT) to--;
    if (from < to) spans.push({ row, from, to });
  }
  if (!spans.length) return null;
  const around = (some: typeof spans) => ({
    left: Math.min(...some.map(({ from }) => from)),
    right: Math.max(...some.map(({ to }) => to)),
    top: Math.min(...some.map(({ row }) => row)),
    bottom: Math.max(...some.map(({ row }) => row)) + 1,
  });
  const { left, right, top, bottom } = around(spans);
  const step = Math.ceil(spans.length / BANDS);
  const bands = spans.flatMap((_, index) => (index % step ? [] : around(spans.slice(index, index + step))));
  const side = (edge: "left" | "right") =>
    bands.flatMap((band) => [band.top, band.bottom].map((y): Point => [band[edge] * cell, y * cell]));
  const scalp = SCALP.map((share) => Math.floor(left + share * (right - left)));
  const covers = ({ row }: { row: number }) => scalp.every((column) => alpha(column, row) >= FAINT);
  return {
    box: [left * cell, top * cell, (right - left) * cell, (bottom - top) * cell],
    outline: [...side("right"), ...side("left").toReversed()],
    crown: cell * (spans.find(covers)?.row ?? top),
  };
}

export function boxAround(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) - left, Math.max(...ys) - top];
}

/** As large as goes into a room of this width and height, with the middle of its foot at the origin. */
export function standing([left, top, width, height]: Box, roomWidth: number, roomHeight: number): Fit {
  return {
    scale: Math.min(roomWidth / width, roomHeight / height),
    origin: [left + width / 2, top + height],
  };
}

export function fitted({ scale, origin }: Fit, [x, y]: Point): Point {
  return [(x - origin[0]) * scale, (y - origin[1]) * scale];
}

export function fittedBox(fit: Fit, [left, top, width, height]: Box): Box {
  return [...fitted(fit, [left, top]), width * fit.scale, height * fit.scale];
}

/** The same fit, made smaller about the origin if `paint` would spill out of `room`. */
export function keptWithin(fit: Fit, paint: Box, room: Box): Fit {
  const edges = ([left, top, width, height]: Box) => [-left, -top, left + width, top + height];
  const allowed = edges(room);
  const spill = Math.max(1, ...edges(fittedBox(fit, paint)).map((edge, side) => edge / (allowed[side] ?? 1)));
  return { ...fit, scale: fit.scale / spill };
}
