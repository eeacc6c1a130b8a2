import { expect, test } from "vitest";
import { decimalOf, moved } from "./editing";

test("an amount reads the same with separators, full-width digits or an exponent", () => {
  const read = (digits: string) => decimalOf({ digits, exponent: 4 });
  expect(["1,500", " １５００ ", "1.5e3"].map(read)).toEqual(["1500e4", "1500e4", "1.5e7"]);
});

test("the exponent of a very old sect can be typed", () => {
  expect(decimalOf({ digits: "5e12059", exponent: 0 })).toBe("5e12059");
});

test("what is not a number is not sent", () => {
  const read = (digits: string) => decimalOf({ digits, exponent: 0 });
  expect(["", "many", "1.2.3", "1,5"].map(read)).toEqual([null, null, null, null]);
});

test("moving trades places with a neighbour and stops at the ends", () => {
  expect(moved(["a", "b", "c"], 1, -1)).toEqual(["b", "a", "c"]);
  expect(moved(["a", "b", "c"], 0, -1)).toEqual(["a", "b", "c"]);
  expect(moved(["a", "b", "c"], 2, 1)).toEqual(["a", "b", "c"]);
});
