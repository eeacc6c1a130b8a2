import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BEAT_MS, Beat } from "./beat";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("views that come about on time cause one repaint each and no more", () => {
  const repaint = vi.fn();
  const beat = new Beat(repaint);
  for (const gap of [500, 560, 440, 620, 380, 500]) {
    beat.ride();
    vi.advanceTimersByTime(gap);
  }
  expect([repaint.mock.calls.length, beat.count]).toEqual([6, 6]);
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
