import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { DRAWINGS_PER_SWEEP, LONGEST_WAIT_MS, noteDrawing, WAIT_MS } from "./gc";

const collect = vi.fn();

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("gc", collect.mockClear());
});
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

test("a lone drawing is swept up in the end, and then no timer is left", () => {
  noteDrawing();
  vi.advanceTimersByTime(LONGEST_WAIT_MS - 1);
  expect(collect).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect([collect.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
});

test("a burst of drawings is swept up soon, and only once", () => {
  for (let drawn = 0; drawn < 3 * DRAWINGS_PER_SWEEP; drawn++) noteDrawing();
  vi.advanceTimersByTime(WAIT_MS);
  expect([collect.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
});
