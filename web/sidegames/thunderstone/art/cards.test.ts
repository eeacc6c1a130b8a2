import { expect, test } from "vitest";
import sheet from "../../../../core/fangcun/sidegames/thunderstone/content/cards.csv?raw";
import { cardSvg, PICTURE_IDS } from ".";

test("every built-in card has a picture, and every picture a card", () => {
  const ids = sheet
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split(",")[0]);
  expect(PICTURE_IDS.toSorted()).toEqual(ids.toSorted());
});

test("no two cards look the same", () => {
  expect(new Set(PICTURE_IDS.map(cardSvg)).size).toBe(PICTURE_IDS.length);
});
