import { expect, test } from "vitest";
import { fittingSize } from "./fit";

test("a short line keeps the full size", () => {
  expect(fittingSize("Qi 12", 100, 15)).toBe(15);
});

test("Chinese characters take more room than digits", () => {
  expect(fittingSize("不可思議不可思議不可", 100, 15)).toBe(10);
  expect(fittingSize("1234567890", 100, 15)).toBe(15);
});
