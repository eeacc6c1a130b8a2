import { expect, test } from "vitest";
import { freePlace, type Point, within } from "./placing";

test("a full island of decorations is set out with none on top of another", () => {
  const taken: Point[] = [];
  while (taken.length < 12) taken.push(freePlace(taken));
  expect(new Set(taken).size).toBe(12);
});

test("a decoration dragged off the edge stops there, at whole numbers", () => {
  const bounds = { left: 10, right: 346, top: 14, bottom: 256 };
  expect(within(bounds, { x: -80, y: 900 })).toEqual({ x: 10, y: 256 });
  expect(within(bounds, { x: 100.4, y: 99.6 })).toEqual({ x: 100, y: 100 });
});
