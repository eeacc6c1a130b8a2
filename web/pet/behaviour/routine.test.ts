import { expect, test } from "vitest";
import type { Light } from "../../art/island/light";
import { ROUND } from "../drawing/beat";
import { actOf, lightAt, type Part } from "./routine";

const SMITH: Part = { duty: "forge", seat: 0, aloft: false, neighbour: 1 };

function round(part: Part, light: Light = "day") {
  return Array.from({ length: ROUND + 1 }, (_, beat) => actOf(part, beat, light));
}

test.each([0, 1, 2])("the disciple in seat %d is mostly seen at their duty", (seat) => {
  const working = round({ ...SMITH, seat }, "night").filter(({ pose }) => pose === "forge");
  expect(working.length / ROUND).toBeGreaterThan(0.75);
  expect(working.every(({ offset, flip }) => offset === 0 && !flip)).toBe(true);
});

test("a stroll goes there and back in steps, never in a jump", () => {
  const offsets = round(SMITH).map(({ offset }) => offset);
  const steps = offsets.slice(1).map((offset, beat) => Math.abs(offset - (offsets[beat] ?? 0)));
  expect(Math.max(...steps)).toBe(5);
});

test("nobody walks off an islet", () => {
  expect(round({ ...SMITH, aloft: true }).every(({ offset }) => offset === 0)).toBe(true);
});

test("neighbours chat at the same time, face to face", () => {
  const chats = (part: Part) =>
    round(part).flatMap(({ pose, flip }, beat) => (pose === "chat" ? [{ beat, flip }] : []));
  const left = chats(SMITH);
  expect(left).not.toEqual([]);
  expect(chats({ ...SMITH, seat: 1, neighbour: -1 })).toEqual(left.map(({ beat }) => ({ beat, flip: true })));
  expect(chats({ ...SMITH, neighbour: 0 })).toEqual([]);
});

test("disciples doze only at night", () => {
  const dozes = (hour: number) => round(SMITH, lightAt(hour)).some(({ pose }) => pose === "doze");
  expect([5, 6, 18, 19].map(dozes)).toEqual([true, false, false, true]);
});
