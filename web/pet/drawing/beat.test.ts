import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BEAT_MS, Beat, due } from "./beat";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("there are five repaints in four seconds, however often the beat is started", () => {
  const repaint = vi.fn();
  const beat = new Beat(repaint);
  for (let second = 0; second < 10; second++) {
    beat.start();
    vi.advanceTimersByTime(1001);
  }
  expect([repaint.mock.calls.length, beat.count]).toEqual([12, 12]);
});

test("nothing runs once stopped", () => {
  const beat = new Beat(() => {});
  beat.start();
  beat.stop();
  expect([vi.getTimerCount(), beat.running]).toEqual([0, false]);
});

test("a view's moments are shown in turn, never early, and the last one stays", () => {
  const shown = [0, 0.99, 1.01, 2.01, 50].map((beats) => due("a", ["b", "c"], beats * BEAT_MS));
  expect(shown).toEqual(["a", "a", "b", "c", "c"]);
});
