import { expect, test } from "vitest";
import { Rubbing } from "./stroke";

function strokes(xs: number[], msApart: number): number {
  const rubbing = new Rubbing();
  return xs.filter((x, step) => rubbing.move(x, 5000 + step * msApart)).length;
}

test("rubbing to and fro is stroking from the third turn on", () => {
  expect(strokes([0, 10, 20, 10, 0, 20, 0, 20], 100)).toBe(2);
});

test.each([
  ["passes over", [0, 10, 20, 30, 40, 50], 100],
  ["trembles", [0, 4, 0, 4, 0, 4, 0, 4], 100],
  ["wanders slowly", [0, 20, 0, 20, 0, 20, 0], 1000],
])("a pointer that %s strokes nobody", (_, xs, msApart) => {
  expect(strokes(xs, msApart)).toBe(0);
});
