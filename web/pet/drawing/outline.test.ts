import { expect, test } from "vitest";
import { coveredRects, roundedRects } from "./outline";

function pixels(side: number, painted: [number, number][]) {
  const data = new Uint8ClampedArray(4 * side * side);
  for (const [x, y] of painted) data[4 * (y * side + x) + 3] = 1;
  return { data, width: side, height: side };
}

test("the gap between two shapes is left open", () => {
  const bitmap = pixels(10, [
    [0, 0],
    [2, 1],
    [9, 1],
  ]);
  expect(coveredRects(bitmap, 1)).toEqual([
    [0, 0, 4, 2],
    [8, 0, 2, 2],
  ]);
});

test.each([1, 1.25, 1.5, 2.25])("no painted pixel is clipped at a scaling of %d", (ratio) => {
  for (let place = 0; place < 23; place++) {
    const rects = coveredRects(pixels(23, [[place, place]]), ratio);
    for (const corner of [place / ratio, (place + 1) / ratio]) {
      const holds = rects.some(
        ([x, y, w, h]) => Math.max(x, y) <= corner && corner <= Math.min(x + w, y + h),
      );
      expect(holds).toBe(true);
    }
  }
});

test("a round button is held whole, and its corners are left open", () => {
  const rects = roundedRects([0, 0, 40, 40], 99);
  const holds = (px: number, py: number) =>
    rects.some(([x, y, w, h]) => x <= px && px <= x + w && y <= py && py <= y + h);
  for (let angle = 0; angle < 6.3; angle += 0.1)
    expect(holds(20 + 20 * Math.cos(angle), 20 + 20 * Math.sin(angle))).toBe(true);
  expect(holds(2, 2)).toBe(false);
});
