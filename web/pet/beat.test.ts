import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BEAT_MS, Beat } from "./beat";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a view about every second gives two beats and two repaints a second", () => {
  const repaint = vi.fn();
  const beat = new Beat(repaint);
  for (const gap of [1000, 1060, 940, 1120, 880, 1000]) {
    beat.ride();
    vi.advanceTimersByTime(gap);
  }
  expect([repaint.mock.calls.length, beat.count]).toEqual([12, 12]);
});

test("the sprites keep moving when no view comes", () => {
  const beat = new Beat(() => {});
  beat.ride();
  vi.advanceTimersByTime(20 * BEAT_MS);
  expect(beat.count).toBe(20);
});

test("a view between beats is shown at once without hurrying the sprites", () => {
  const repaint = vi.fn();
  const beat = new Beat(repaint);
  beat.ride();
  vi.advanceTimersByTime(50);
  beat.ride();
  expect([repaint.mock.calls.length, beat.count]).toEqual([2, 1]);
});

test("nothing runs once stopped", () => {
  const beat = new Beat(() => {});
  beat.ride();
  beat.stop();
  expect(vi.getTimerCount()).toBe(0);
});

test("views that come only now and then cost no beat", () => {
  const beat = new Beat(() => {});
  for (const gap of [1990, 2990, 1990]) {
    beat.ride();
    vi.advanceTimersByTime(gap);
  }
  expect(beat.count).toBe(14);
});
