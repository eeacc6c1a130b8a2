// Describes the painted part of a bitmap as rectangles.

import type { Box } from "../art/draw";

export interface Pixels {
  data: Uint8ClampedArray;
  width: number;
  height: number;
}

/** The side of the grid's squares in CSS pixels: fine enough to hug the rim, coarse enough for a short list. */
const CELL = 2;

/** Rectangles in CSS pixels that hold every pixel with any paint. `ratio` is device pixels to a CSS pixel. */
export function coveredRects({ data, width, height }: Pixels, ratio: number): Box[] {
  const step = CELL * ratio;
  const painted = (column: number, row: number) => {
    const right = Math.min(width, (column + 1) * step);
    const bottom = Math.min(height, (row + 1) * step);
    for (let y = Math.floor(row * step); y < bottom; y++) {
      for (let x = Math.floor(column * step); x < right; x++) if (data[4 * (y * width + x) + 3]) return true;
    }
    return false;
  };
  const columns = Math.ceil(width / step);
  const rects: Box[] = [];
  for (let row = 0; row * step < height; row++) {
    let start = 0;
    for (let column = 0; column <= columns; column++) {
      if (column < columns && painted(column, row)) continue;
      if (column > start) rects.push([start * CELL, row * CELL, (column - start) * CELL, CELL]);
      start = column + 1;
    }
  }
  return rects;
}
