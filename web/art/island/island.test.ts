import { expect, test } from "vitest";
import { FPS, frameAt } from "../loop";
import { islandOf, islandSvg } from ".";
import { ORNAMENTS } from "./ornaments";

const REALMS = [1, 2, 3, 4, 5];

test("each realm has an island of its own, which differs by night", () => {
  const pictures = REALMS.flatMap((realm) => [islandSvg(realm), islandSvg(realm, [], "night")]);
  expect(new Set(pictures).size).toBe(10);
  expect(pictures.join()).not.toMatch(/NaN|undefined/);
});

test("no island has less room than the one before", () => {
  const seats = REALMS.map((realm) => islandOf(realm).spots.length);
  expect(seats).toEqual(seats.toSorted());
});

test("each heaven of the first four rounds adds something to see", () => {
  const ids = [1, 2, 3, 4].flatMap(() => Object.keys(ORNAMENTS));
  const pictures = ids.map((_, heaven) => islandSvg(5, ids.slice(0, heaven + 1)));
  expect(new Set([islandSvg(5), ...pictures]).size).toBe(ids.length + 1);
});

test.each(REALMS)("even with nobody on it, island %i changes at every tick", (realm) => {
  const { motions } = islandOf(realm);
  const picture = (tick: number) => motions.map((motion) => motion.draw(frameAt(motion, tick))).join();
  for (let tick = 0; tick < 5 * FPS; tick++) expect(picture(tick + 1)).not.toBe(picture(tick));
});
