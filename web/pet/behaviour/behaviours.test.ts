// Tests each behaviour, from the core's view of a disciple to the sprites that are drawn.

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { PageEvent } from "../../bridge";
import type { PetDisciple, PetView } from "../../generated/types";
import { ROUND } from "../drawing/beat";
import type { Sprite } from "../drawing/sprites";
import { type Cast, Director } from "./director";
import { playEvent, seeOff } from "./events";

vi.mock("../drawing/dom", () => ({ prefersStillness: () => false }));
beforeEach(() => void vi.useFakeTimers({ now: new Date(2030, 0, 1, 12) }));
afterEach(() => void vi.useRealTimers());

const LOOK = { grade: 0, element: "wood", hair: 0, hair_colour: 0, robe: 0, outfit: null } as const;

function cast(pose: PetDisciple["pose"]): Cast {
  const disciples = [1, 2].map((id) => ({ id, name: "", look: { ...LOOK, hair: id }, pose, duty: "" }));
  return { realm: 1, ornaments: [], disciples, echoes: [] };
}

function directed(first: Cast) {
  let sprites: Sprite[] = [];
  const director = new Director({ show: (next) => (sprites = next), preload: () => {} });
  const figure = () => sprites.find(({ picture }) => picture.key.endsWith("0 wood 1 0 0"));
  const drawn = () => figure()?.picture.key.replace("inland ", "").split(" ")[0];
  const round = () =>
    Array.from({ length: ROUND }, (_, beat) => {
      director.show(first, beat, false);
      return drawn();
    });
  director.show(first, 0, false);
  return { director, figure, drawn, round };
}

const DUTIES = [
  "meditate",
  "sweep",
  "garden",
  "mine",
  "forge",
  "cauldron",
  "practise",
  "read",
  "set_out",
] as const;

test.each(DUTIES)("%s: a disciple with that duty is mostly drawn at it, and moves", (duty) => {
  const { figure, round } = directed(cast(duty));
  expect(new Set([0, 1, 2, 3].map((frame) => figure()?.picture.draw(frame))).size).toBeGreaterThan(1);
  expect(round().filter((pose) => pose === duty).length).toBeGreaterThan(0.8 * ROUND);
});

test.each(["walk", "chat"])("%s: a worker takes that break, and one in seclusion does not", (pose) => {
  expect(directed(cast("forge")).round()).toContain(pose);
  expect(directed(cast("meditate")).round()).not.toContain(pose);
});

test("doze: only by night", () => {
  expect(directed(cast("forge")).round()).not.toContain("doze");
  vi.setSystemTime(new Date(2030, 0, 1, 23));
  expect(directed(cast("forge")).round()).toContain("doze");
});

test.each<[string, (director: Director) => void]>([
  ["petted", (director) => director.react(1, "petted")],
  ["breakthrough", (director) => playEvent(director, { type: "broke_through", disciple: 1 } as PageEvent)],
  ["set_out", (director) => seeOff(director, cast("set_out") as PetView)],
  [
    "ascend",
    (director) =>
      playEvent(director, { type: "ascended", who: { id: 1, ...LOOK, look: { ...LOOK, hair: 1 } } } as never),
  ],
])("%s: it plays when it happens, and then ends", (pose, happen) => {
  const { director, drawn } = directed(cast("forge"));
  happen(director);
  expect(drawn()).toBe(pose);
  vi.advanceTimersByTime(3000);
  expect(drawn()).toBe("forge");
});

test("while the player is focusing they only meditate, even by night", () => {
  vi.setSystemTime(new Date(2030, 0, 1, 23));
  expect(new Set(directed({ ...cast("forge"), absorbed: true }).round())).toEqual(new Set(["meditate"]));
});
