// Describes shapes as the rectangles that a window's mask is made of.

import type { Box } from "../../art/draw";

export interface Pixels {
  data: Uint8ClampedArray;
  width: number;
  height: number;
}

/** The side of the grid's squares in CSS pixels: fine enough to hug the rim, coarse enough for a short list. */
const CELL = 2;

/** Rectangles in CSS pixels that hold every pixel with any paint. `ratio` is device pixels to a CSS pixel. */
export function coveredRects({ data, width, height }: Pixels, ratio: number, cell = CELL): Box[] {
  const step = cell * ratio;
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
      if (column > start) rects.push([start * cell, row * cell, (column - start) * cell, cell]);
      start = column + 1;
    }
  }
  return rects;
}

/** Rectangles that hold a box with rounded corners. */
export function roundedRects([x, y, width, height]: Box, cornerRadius: number): Box[] {
  const radius = Math.min(cornerRadius, width / 2, height / 2);
  const rects: Box[] = [];
  for (let top = 0; top < radius; top++) {
    const rise = Math.max(0, radius - top - 1);
    const inset = Math.floor(radius - Math.sqrt(radius ** 2 - rise ** 2));
    rects.push([x + inset, y + top, width - 2 * inset, height - 2 * top]);
  }
  return rects;
}
