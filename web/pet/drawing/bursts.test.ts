import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Bursts } from "./bursts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a flood of one burst plays once, and leaves no timer behind", () => {
  const bursts = new Bursts<number>(() => {});
  for (let count = 0; count < 60; count++) bursts.play("light", count, 8);
  expect(bursts.all().map(({ what }) => what)).toEqual([59]);
  vi.advanceTimersByTime(1000);
  expect([bursts.all(), vi.getTimerCount()]).toEqual([[], 0]);
});
