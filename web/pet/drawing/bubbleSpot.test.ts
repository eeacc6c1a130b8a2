import { expect, test, vi } from "vitest";
import { bubbleSpot } from "./bubbleSpot";

vi.mock("../../bridge", () => ({}));
vi.mock("./dom", () => ({}));

const at = (x: number, y: number) => ({ x, y, scale: 1 });
const tail = (...[speaker = at(0, 0), ...others]: ReturnType<typeof at>[]) =>
  bubbleSpot(150, 44, speaker, others).tail;

test("a bubble goes above its speaker, or beside one who has no room there", () => {
  expect([tail(at(158, 205)), tail(at(34, 62)), tail(at(302, 58))]).toEqual(["down", "left", "right"]);
});

test("it goes below a host whose guest stands beside them", () => {
  expect(tail(at(34, 62), at(90, 62))).toBe("up");
});
