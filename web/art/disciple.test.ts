import { expect, test } from "vitest";
import { discipleSvg, FRAMES, type Look, type Pose, portraitSvg } from "./disciple";
import { POSES } from "./figure/poses";

const LOOK: Look = { grade: 0, element: "water", hair: 0, hair_colour: 0, robe: 0 };
const GRADES = [0, 1, 2, 3, 4];

test.each(Object.keys(POSES) as Pose[])("the pose %s moves, loops and stands alone on a page", (pose) => {
  for (const grade of GRADES) {
    const frames = Array.from({ length: FRAMES + 1 }, (_, frame) =>
      discipleSvg({ ...LOOK, grade }, pose, frame),
    );
    expect(new Set(frames).size).toBeGreaterThan(1);
    expect(frames[FRAMES]).toBe(frames[0]);
    expect(frames.join()).not.toMatch(/ id=|class=|href=|undefined|NaN/);
  }
});

test("every grade and every element looks different", () => {
  const elements = ["wood", "fire", "earth", "metal", "water"] as const;
  const portraits = GRADES.flatMap((grade) =>
    elements.map((element) => portraitSvg({ ...LOOK, grade, element })),
  );
  expect(new Set(portraits).size).toBe(25);
});

test("any number names a hair style, a colour and a robe", () => {
  expect(portraitSvg({ ...LOOK, hair: 7e6, hair_colour: 5e6, robe: 12e6 })).toBe(portraitSvg(LOOK));
});
