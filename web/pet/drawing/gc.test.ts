import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { countDrawing, DRAWINGS_PER_COLLECTION, LONGEST_WAIT_MS, WAIT_MS } from "./gc";

const collect = vi.fn();

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("gc", collect.mockClear());
});
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

test("a lone drawing is collected in the end, and then no timer is left", () => {
  countDrawing();
  vi.advanceTimersByTime(LONGEST_WAIT_MS - 1);
  expect(collect).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect([collect.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
  expect(collect.mock.calls[0]?.[0]).toMatchObject({ flavor: "last-resort" });
});

test("a burst of drawings is collected soon, and only once", () => {
  for (let drawn = 0; drawn < 3 * DRAWINGS_PER_COLLECTION; drawn++) countDrawing();
  vi.advanceTimersByTime(WAIT_MS);
  expect([collect.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
});
