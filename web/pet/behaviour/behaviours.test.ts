// Tests each behaviour, from the core's view of a disciple to what they are seen doing.

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { PageEvent } from "../../bridge";
import type { PetView } from "../../generated/types";
import type { Actor } from "./actors";
import type { Cast, Director } from "./director";
import { playEvent, seeOff } from "./events";
import { cast, directed, disciple, LOOK } from "./rehearsal";
import { lightAt } from "./routine";

vi.mock("../drawing/dom", () => ({ prefersStillness: () => false }));
beforeEach(() => void vi.useFakeTimers({ now: new Date(2030, 0, 1, 12) }));
afterEach(() => void vi.useRealTimers());

const STEP_MS = 1000;
const STEPS_A_MINUTE = 60_000 / STEP_MS;

/** The actors at each step. */
function watched(shown: Cast, minutes = 9): Actor[][] {
  const { director } = directed(shown);
  return Array.from({ length: minutes * STEPS_A_MINUTE }, () => {
    vi.advanceTimersByTime(STEP_MS);
    director.draw();
    return director.actors;
  });
}

const posesOfFirst = (shown: Cast) => watched(shown).map(([first]) => first?.pose);
const three = (changes = {}) => cast([1, 2, 3].map((id) => disciple(id, changes)));

test.each(["sweep", "garden", "mine", "forge", "cauldron", "practise", "read"] as const)(
  "%s: a disciple with that duty is mostly seen at it",
  (pose) => {
    const poses = posesOfFirst(three({ pose }));
    expect(poses.filter((each) => each === pose).length).toBeGreaterThan(0.6 * poses.length);
  },
);

test("workers walk, fly and talk, and those in seclusion or on an expedition do not", () => {
  expect(posesOfFirst(three())).toEqual(expect.arrayContaining(["walk", "fly", "chat", "listen"]));
  for (const pose of ["meditate", "set_out"])
    expect(new Set(posesOfFirst(three({ pose })))).toEqual(new Set([pose]));
});

test.each([1, 2, 3, 4, 5])(
  "on island %d all six companions are there, never jump, and stay in sight",
  (realm) => {
    const six = [1, 2, 3, 4, 5, 6].map((id) => disciple(id, { companion: true, pose: null }));
    const steps = watched(cast(six, realm));
    const faults = steps.slice(1).flatMap((actors, step) =>
      actors.filter(({ x, y }, seat) => {
        const before = steps[step]?.[seat] ?? { x: Infinity, y: 0 };
        return Math.hypot(x - before.x, y - before.y) > 61 || x < 10 || x > 346 || y < 58;
      }),
    );
    expect(faults).toEqual([]);
    expect(steps.every((actors) => actors.length === 6)).toBe(true);
  },
);

test("each minute shows someone in a pose or a place that the minute before did not", () => {
  const steps = watched(three(), 12);
  const seen = (minute: number) =>
    steps
      .slice(minute * STEPS_A_MINUTE, (minute + 1) * STEPS_A_MINUTE)
      .flat()
      .filter(({ pose }) => pose !== "walk" && pose !== "fly")
      .map(({ disciple, pose, x, y }) => [disciple.id, pose, x, y].join());
  for (let minute = 1; minute < 12; minute++) {
    const before = new Set(seen(minute - 1));
    expect(seen(minute).some((each) => !before.has(each))).toBe(true);
  }
});

test("a guest most often calls on their friend, and stands beside them", () => {
  const visits = watched(three({ friend: 3 }), 24).filter(([first]) => first?.pose === "chat");
  const hosts = visits.map((actors) => actors.find(({ pose }) => pose === "listen"));
  expect(hosts.filter((host) => host?.disciple.id === 3).length).toBeGreaterThan(visits.length / 2);
  expect(visits.every(([guest], step) => guest?.y === hosts[step]?.y)).toBe(true);
});

test("a motion is seen only once affection has opened it", () => {
  expect(posesOfFirst(three({ companion: true }))).not.toContain("flute");
  expect(posesOfFirst(three({ companion: true, motions: ["flute"] }))).toContain("flute");
});

test("they doze only by night", () => {
  expect([5, 6, 18, 19].map(lightAt)).toEqual(["night", "day", "day", "night"]);
  expect(posesOfFirst(three())).not.toContain("doze");
  vi.setSystemTime(new Date(2030, 0, 1, 23));
  expect(posesOfFirst(three())).toContain("doze");
});

test.each<[string, (director: Director) => void]>([
  ["petted", (director) => director.react(1, "petted")],
  ["breakthrough", (director) => playEvent(director, { type: "broke_through", disciple: 1 } as PageEvent)],
  ["set_out", (director) => seeOff(director, three({ pose: "set_out" }) as PetView)],
  [
    "ascend",
    (director) => playEvent(director, { type: "ascended", who: { id: 1, ...LOOK, look: LOOK } } as never),
  ],
])("%s: it plays when it happens, and then ends", (pose, happen) => {
  const { director, keys } = directed(three());
  happen(director);
  expect(keys()).toContain(pose);
  vi.advanceTimersByTime(3000);
  expect(keys()).not.toContain(pose);
});

test("while the player is focusing they only meditate, even by night", () => {
  vi.setSystemTime(new Date(2030, 0, 1, 23));
  expect(new Set(posesOfFirst({ ...three(), absorbed: true }))).toEqual(new Set(["meditate"]));
});
