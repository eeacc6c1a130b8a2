import { expect, test } from "vitest";
import { DRESSINGS, emblemSvg, seasonDrawing } from ".";

test("every season has an emblem and a dressing of its own", () => {
  const seasons = Object.keys(DRESSINGS);
  expect(new Set(seasons.map(emblemSvg)).size).toBe(seasons.length);
  for (const season of seasons) expect(seasonDrawing(season)).not.toMatch(/NaN|undefined/);
});

test("a season with no drawing is named in the error", () => {
  expect(() => seasonDrawing("monsoon")).toThrow('"monsoon"');
});
