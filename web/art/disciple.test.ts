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

// Saves hold these numbers. One more style, colour or robe in the same cycle would change every disciple's look.
test("a saved look is read modulo 7 hair styles, 5 colours and 12 robes", () => {
  expect(portraitSvg({ ...LOOK, hair: 7 * 113, hair_colour: 5 * 113, robe: 12 * 67 })).toBe(
    portraitSvg(LOOK),
  );
});
