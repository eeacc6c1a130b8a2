import { expect, test } from "vitest";
import { fittedBox, keptWithin, paintOf, standing } from "./fitting";

function paintIn(...rows: string[]) {
  const alphas: Record<string, number> = { "#": 255, ",": 5 };
  return paintOf(rows[0]?.length ?? 0, rows.length, 10, (x, y) => alphas[rows[y]?.[x] ?? ""] ?? 0);
}

test("margins and smudges are no part of the paint, and a hat sits between the ears", () => {
  const paint = paintIn(",......", "..#.#..", "..###..", "...#...", ".......");
  expect(paint?.box).toEqual([20, 10, 30, 30]);
  expect(paint?.crown).toBe(20);
  expect(paint?.outline.filter(([, y]) => y === 40)).toEqual([
    [40, 40],
    [30, 40],
  ]);
  expect(paintIn(".,.", "...")).toBeNull();
});

test("paint of any size and shape stands on the origin, and fills its room one way", () => {
  for (const [paint, place] of [
    [
      [900, 70, 500, 1000],
      [-12.5, -50, 25, 50],
    ],
    [
      [1, 2, 20, 5],
      [-30, -15, 60, 15],
    ],
  ] as const)
    expect(fittedBox(standing(paint, 60, 50), paint)).toEqual(place);
});

test("a pose that reaches further than the first shrinks only if it would be cut off", () => {
  const fit = standing([40, 50, 20, 50], 60, 50);
  const room = [-40, -80, 80, 90] as const;
  expect(keptWithin(fit, [20, 30, 60, 70], room)).toEqual(fit);
  expect(keptWithin(fit, [40, 50, 90, 50], room).scale).toBe(0.5);
});
