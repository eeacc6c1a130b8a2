import { expect, test } from "vitest";
import { BEAT_MS, due } from "./beat";

test("a view's moments are shown in turn, never early, and the last one stays", () => {
  const shown = [0, 0.99, 1.01, 2.01, 50].map((beats) => due("a", ["b", "c"], beats * BEAT_MS));
  expect(shown).toEqual(["a", "a", "b", "c", "c"]);
});
