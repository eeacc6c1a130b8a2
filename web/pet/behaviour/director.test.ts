import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { PetDisciple } from "../../generated/types";
import { ascension, CEREMONY } from "../drawing/effects";
import type { Sprite } from "../drawing/sprites";
import { type Cast, Director } from "./director";

vi.mock("../drawing/dom", () => ({ prefersStillness: () => false }));
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const LOOK = { grade: 0, element: "wood", hair: 0, hair_colour: 0, robe: 0, outfit: null } as const;

function cast(realm: number, ids: number[], echoes: number[] = []): Cast {
  const one = (id: number): PetDisciple => ({ id, name: "", look: LOOK, pose: "forge", duty: "" });
  return { realm, ornaments: [], disciples: ids.map(one), echoes: echoes.map(one) };
}

function directed(first: Cast, compact = false) {
  let sprites: Sprite[] = [];
  const director = new Director({ show: (next) => (sprites = next), preload: () => {} });
  director.show(first, 0, compact);
  return {
    director,
    keys: () => sprites.map(({ picture }) => picture.key).join(),
    ids: () => director.actors.map(({ disciple }) => disciple.id),
  };
}

test("a ceremony changes the island only behind its clouds", () => {
  const { director, keys } = directed(cast(1, [1]));
  director.play(CEREMONY);
  director.show(cast(2, [1]), 1, false);
  expect(keys()).toMatch(/^mortal.*billow/);
  vi.advanceTimersByTime(600);
  expect(keys()).toMatch(/^immortal.*billow/);
  vi.advanceTimersByTime(3000);
  expect([keys().includes("billow"), vi.getTimerCount()]).toEqual([false, 0]);
});

test("nobody takes a seat until the one who ascends has left it", () => {
  const { director, keys, ids } = directed(cast(1, [1, 2]));
  director.play(ascension(1, LOOK, director.actor(1)));
  director.show(cast(1, [2], [1]), 1, false);
  expect([ids(), keys().includes("ascend")]).toEqual([[1, 2], true]);
  vi.advanceTimersByTime(3000);
  expect(ids()).toEqual([2, 1]);
});

test("the compact form always has exactly one to pat", () => {
  expect(directed(cast(5, [4, 5], [1]), true).ids()).toEqual([4]);
  expect(directed(cast(5, [], [1, 2]), true).ids()).toEqual([1]);
});
