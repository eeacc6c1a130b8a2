import { expect, test } from "vitest";
import { roundedRects } from "./outline";

test("a round button is held whole, and its corners are left open", () => {
  const rects = roundedRects([0, 0, 40, 40], 99);
  const holds = (px: number, py: number) =>
    rects.some(([x, y, w, h]) => x <= px && px <= x + w && y <= py && py <= y + h);
  for (let angle = 0; angle < 6.3; angle += 0.1)
    expect(holds(20 + 20 * Math.cos(angle), 20 + 20 * Math.sin(angle))).toBe(true);
  expect(holds(2, 2)).toBe(false);
});
