import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { send } from "../bridge";
import { runCommand } from "./runCommand";
import { MOST_WAITING, queueNews, TOAST_MS, TURN_MS, toast, useToasts } from "./toast";

vi.mock("../bridge", () => ({ send: vi.fn() }));

const shown = () => useToasts.getState().toasts.map(({ text }) => text);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.runAllTimers());

test("a repeated toast stays longer instead of stacking", () => {
  toast("Not enough qi");
  vi.advanceTimersByTime(TOAST_MS - 1);
  toast("Not enough qi");
  vi.advanceTimersByTime(TOAST_MS - 1);
  expect(shown()).toEqual(["Not enough qi"]);
  vi.advanceTimersByTime(1);
  expect(shown()).toEqual([]);
});

test("a flood of news shows one at a time: the first, and then the newest in turn", () => {
  const texts = Array.from({ length: 10 }, (_, index) => `news ${index}`);
  for (const text of texts) queueNews(text);
  for (const text of ["news 0", ...texts.slice(-MOST_WAITING)]) {
    expect(shown()).toEqual([text]);
    vi.advanceTimersByTime(TURN_MS);
  }
  vi.advanceTimersByTime(TOAST_MS);
  expect(shown()).toEqual([]);
});

test("an answer goes before waiting news, and news never pushes a refusal away", () => {
  toast("Not enough qi", "refusal");
  queueNews("first");
  queueNews("second");
  toast("Copied");
  expect(shown()).toEqual(["Not enough qi", "Copied"]);
  vi.advanceTimersByTime(TURN_MS);
  expect(shown()).toEqual(["Not enough qi", "second"]);
});

test("a refused command shows its reason and resolves to null", async () => {
  vi.mocked(send).mockResolvedValue({ refusal: "The hall is full", events: [] });
  expect(await runCommand({ type: "pat", disciple: 1 })).toBeNull();
  expect(useToasts.getState().toasts).toEqual([{ text: "The hall is full", tone: "refusal" }]);
});

test("an accepted command shows nothing and resolves to its events", async () => {
  vi.mocked(send).mockResolvedValue({ refusal: null, events: [] });
  expect(await runCommand({ type: "pat", disciple: 1 })).toEqual([]);
  expect(shown()).toEqual([]);
});
