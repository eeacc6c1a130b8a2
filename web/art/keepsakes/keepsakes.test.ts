import { expect, test } from "vitest";
import { discipleSvg, type Look, type Pose } from "../disciple";
import { loadOutfit, outfitKey } from "../figure/outfit";
import { POSES } from "../figure/poses";
import { keepsakeDrawing } from ".";
import { decorationPart } from "./home";

const PLAIN: Look = { grade: 0, element: "water", hair: 0, hair_colour: 0, robe: 0 };

test("an outfit is left off until it is loaded, and its picture's key then changes", async () => {
  const dressed = { ...PLAIN, outfit: { head: "straw_hat" } };
  expect([discipleSvg(dressed, "stand"), outfitKey(dressed)]).toEqual([discipleSvg(PLAIN, "stand"), ""]);
  await loadOutfit(dressed);
  expect(discipleSvg(dressed, "stand")).toContain(await keepsakeDrawing("straw_hat"));
  expect(outfitKey(dressed)).toBe("straw_hat");
});

test.each(Object.keys(POSES) as Pose[])("each slot shows in the pose %s", async (pose) => {
  const outfits = [
    { head: "cat_ears" },
    { robe: "tiger_suit" },
    ...(pose === "doze" ? [] : [{ back: "pipa" }]),
  ];
  for (const outfit of outfits) {
    await loadOutfit({ ...PLAIN, outfit });
    expect(discipleSvg({ ...PLAIN, outfit }, pose)).not.toBe(discipleSvg(PLAIN, pose));
  }
});

test("a cloud holds up a decoration only where there is no lawn", () => {
  const hasCloud = (realm: number, x: number, y: number) =>
    decorationPart(
      { realm, island: null },
      { id: "swing", x, y, flipped: false, art: null },
      "",
    ).drawing.includes("<path");
  expect([hasCloud(1, 178, 190), hasCloud(1, 178, 60)]).toEqual([false, true]);
  expect([hasCloud(1, 24, 177), hasCloud(3, 24, 177)]).toEqual([true, false]);
});
