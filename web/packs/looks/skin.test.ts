import { afterEach, expect, test } from "vitest";
import { discipleSvg, type Look, lookKey, type Pose, portraitSvg } from "../../art/disciple";
import { painted, rim } from "../../art/draw";
import { POSES } from "../../art/figure/poses";
import { lend, poseOf } from "../../art/figure/skin";
import { lit } from "../../art/island/light";
import type { PoseSheet } from "../../generated/types";
import type { Body } from "./puppet";
import { type Sheets, skinFrom } from "./skin";

const LOOK: Look = { grade: 4, element: "wood", hair: 0, hair_colour: 0, robe: 0, who: 1 };
const EVERY_POSE = Object.keys(POSES) as Pose[];

function body(name: string): Body {
  const outline: Body["outline"] = [
    [20, -50],
    [20, 0],
    [-20, 0],
    [-20, -50],
  ];
  return { drawing: painted([-20, -50, 40, 50], name), outline, crown: -50 };
}

function wear(frames: Partial<Record<PoseSheet["pose"], number>>, head: string | null = null): void {
  const sheets: Sheets = new Map();
  for (const [pose, count] of Object.entries(frames) as [PoseSheet["pose"], number][]) {
    const others = Array.from({ length: count - 1 }, (_, index) => body(`${pose}${index + 1}`));
    sheets.set(pose, { bodies: [body(`${pose}0`), ...others], speed: 5 });
  }
  lend(new Map([[1, { key: "worn", head, skin: skinFrom(sheets, 0.6, null) }]]));
}

function ticksOf(pose: Pose): string[] {
  return poseOf(LOOK, pose).order.map((_, tick) => discipleSvg(LOOK, pose, tick));
}

function picturesIn(pose: Pose): (string | undefined)[] {
  return ticksOf(pose).map((drawing) => drawing.match(/href="(\w+)"/)?.[1]);
}

afterEach(() => lend(new Map()));

test.each(["stand", "walk"] as const)("one frame of %s acts every pose, and moves in each", (only) => {
  wear({ [only]: 1 });
  for (const pose of EVERY_POSE) {
    expect(new Set(picturesIn(pose)), pose).toEqual(new Set([`${only}0`]));
    expect(new Set(ticksOf(pose)).size, pose).toBeGreaterThan(2);
    expect(ticksOf(pose).join(), pose).not.toMatch(/NaN|undefined/);
  }
});

test("a drawn pose plays its frames at its speed, and one that plays once keeps the game's length", () => {
  wear({ stand: 1, walk: 3, startled: 2 });
  expect(picturesIn("set_out")).toEqual(["walk0", "walk0", "walk1", "walk1", "walk2", "walk2"]);
  expect(picturesIn("poked")).toHaveLength(POSES.poked.order.length);
  expect([picturesIn("poked")[0], picturesIn("poked").at(-1)]).toEqual(["startled0", "startled1"]);
});

test("whoever sits is shown by the sitting picture, and shut eyes by the blink", () => {
  wear({ stand: 2, sit: 1, blink: 1 });
  expect(new Set(picturesIn("read"))).toEqual(new Set(["sit0"]));
  for (const pose of ["stand", "sweep"] as const)
    expect(new Set(picturesIn(pose))).toEqual(new Set(["stand0", "stand1", "blink0"]));
});

test("only its wearer changes, hat and portrait and all, and changes back", () => {
  const own = [discipleSvg(LOOK, "stand"), portraitSvg(LOOK), lookKey(LOOK)];
  wear({ stand: 1 }, painted([0, 0, 9, 9], "hat"));
  expect(portraitSvg(LOOK)).toMatch(/href="stand0".*href="hat"/);
  expect(lookKey(LOOK)).not.toBe(own[2]);
  expect(discipleSvg({ ...LOOK, who: 2 }, "stand")).toBe(own[0]);
  lend(new Map());
  expect([discipleSvg(LOOK, "stand"), portraitSvg(LOOK), lookKey(LOOK)]).toEqual(own);
});

test("a bitmap is dimmed by night, and its rim is not", () => {
  const night = lit("night", body("stand0").drawing);
  expect(night).toContain("url(#night)");
  expect(rim(night).match(/url\(#\w+\)/g)).toEqual(["url(#rim)"]);
});
