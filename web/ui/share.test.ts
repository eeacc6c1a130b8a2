import { expect, test } from "vitest";
import { percentOf } from "./share";

test("a bar is full only when its share is whole", () => {
  expect([0.9999, 1].map(percentOf)).toEqual(["99%", "100%"]);
});

test("a bar never leaves its track", () => {
  expect([-1, 7, Number.NaN].map(percentOf)).toEqual(["0%", "100%", "0%"]);
});
