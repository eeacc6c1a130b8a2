import { expect, test } from "vitest";
import { keepApart } from "./keepApart";

const area = (left: number, top: number, width: number, height: number) => ({
  left,
  top,
  right: left + width,
  bottom: top + height,
});
const ROOM = area(0, 0, 400, 300);
const STILL = { x: 0, y: 0 };

test("labels that are clear of each other stay where they are", () => {
  expect(keepApart([area(10, 10, 80, 20), area(90, 10, 80, 20)], [], ROOM)).toEqual([STILL, STILL]);
});

test("the later label gives way by the shortest move", () => {
  expect(keepApart([area(10, 50, 80, 20), area(85, 50, 80, 20)], [], ROOM)).toEqual([STILL, { x: 7, y: 0 }]);
  expect(keepApart([area(10, 50, 80, 20), area(20, 35, 60, 20)], [], ROOM)).toEqual([STILL, { x: 0, y: -7 }]);
});

test("a label keeps inside the room and off an obstacle", () => {
  expect(keepApart([area(-10, 50, 80, 20)], [area(0, 65, 400, 30)], ROOM)).toEqual([{ x: 12, y: -7 }]);
});
