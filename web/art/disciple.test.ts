import { expect, test } from "vitest";
import { discipleSvg, type Look, type Pose, portraitSvg } from "./disciple";
import { faceOf, markOf } from "./figure/faces";
import { hairOf } from "./figure/hair";
import { gazeFrame, POSES } from "./figure/poses";

const LOOK: Look = { grade: 0, element: "water", hair: 0, hair_colour: 0, robe: 0 };
const GRADES = [0, 1, 2, 3, 4];
const NUMBERS = [...Array(840).keys()];

test.each(Object.keys(POSES) as Pose[])("the pose %s moves, loops and stands alone on a page", (pose) => {
  const { frames, order } = POSES[pose];
  expect(new Set(order)).toEqual(new Set(Array(frames).keys()));
  for (const grade of GRADES) {
    const ticks = [...order.keys(), order.length].map((tick) => discipleSvg({ ...LOOK, grade }, pose, tick));
    expect(new Set(ticks).size).toBeGreaterThanOrEqual(5);
    expect(new Set(ticks).size).toBeLessThanOrEqual(12);
    expect(ticks.at(-1)).toBe(ticks[0]);
    expect(ticks.join()).not.toMatch(/ id=|class=|href=|undefined|NaN/);
  }
});

test("the eyes have a frame for each way, and look ahead at what is close", () => {
  const ways = [0, 1, 2, 3, 4, 5, 6, 7].map((eighth) => (eighth * Math.PI) / 4);
  expect(ways.map((way) => gazeFrame(99 * Math.cos(way), 99 * Math.sin(way)))).toEqual([
    1, 2, 3, 4, 5, 6, 7, 8,
  ]);
  expect([gazeFrame(3, -3), gazeFrame(-99, -0.1), gazeFrame(99, -0.1)]).toEqual([0, 5, 1]);
});

test("every grade and every element looks different", () => {
  const elements = ["wood", "fire", "earth", "metal", "water"] as const;
  const portraits = GRADES.flatMap((grade) =>
    elements.map((element) => portraitSvg({ ...LOOK, grade, element })),
  );
  expect(new Set(portraits).size).toBe(25);
});

test("a grade leaves hair, face and mark alone", () => {
  for (const number of NUMBERS.filter((each) => each % 13 === 0)) {
    const look = { ...LOOK, hair: number, hair_colour: number, robe: number };
    const parts = [...Object.values(hairOf(look)), faceOf(look, "open"), markOf(look)];
    for (const grade of GRADES)
      for (const part of parts) expect(portraitSvg({ ...look, grade })).toContain(part);
  }
});

// Saves hold these numbers. One more option in any of the cycles would change every disciple's look.
test("a saved look picks from 12 hair styles, 12 colours by 7 pairs of eyes, and 9 robes by 10 marks", () => {
  const recruit = { ...LOOK, hair: 100, hair_colour: 100 };
  const kinds = (part: keyof Look) =>
    new Set(NUMBERS.map((number) => portraitSvg({ ...recruit, [part]: number }))).size;
  expect([kinds("hair"), kinds("hair_colour"), kinds("robe")]).toEqual([12, 12 * 7, 9 * 10]);
});

test("no recruit's hair is styled like a founder's", () => {
  for (const founder of [0, 1, 2]) {
    const own = hairOf({ ...LOOK, hair: founder, hair_colour: founder });
    for (const hair of NUMBERS) expect(hairOf({ ...LOOK, hair, hair_colour: founder + 12 })).not.toEqual(own);
  }
});
