import { describe, expect, test } from "vitest";
import { solidOf } from "./solids";
import { dot, minus, turned } from "./turns";

describe.each([4, 6, 8, 10])("a die of %i faces", (count) => {
  const { sides } = solidOf(count);

  test("has that many flat sides", () => {
    expect(sides).toHaveLength(count);
    for (const { corners, centre, normal } of sides)
      for (const corner of corners) expect(dot(minus(corner, centre), normal)).toBeCloseTo(0);
  });

  test("rests with the side that counts foremost and upright", () => {
    for (const side of sides) {
      const depths = sides.map(({ normal }) => turned(normal, side.rest)[2]);
      expect(depths.indexOf(Math.max(...depths))).toBe(sides.indexOf(side));
      expect(turned(side.up, side.rest)[1]).toBeGreaterThan(0.9);
    }
  });
});
