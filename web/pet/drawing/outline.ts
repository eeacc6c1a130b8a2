// Describes shapes as the rectangles that a window's mask is made of.

import type { Box } from "../../art/draw";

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
