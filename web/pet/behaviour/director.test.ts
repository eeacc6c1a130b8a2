import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { round } from "../../art/loop";
import { ascension, CEREMONY } from "../drawing/effects";
import { TALE } from "../drawing/pictures";
import { cast, directed, disciple, LIVELY, LOOK } from "./rehearsal";

vi.mock("../drawing/dom", () => ({ prefersStillness: () => false }));
beforeEach(() => void vi.useFakeTimers({ now: new Date(2030, 0, 1, 12) }));
afterEach(() => void vi.useRealTimers());

const of = (ids: number[], realm = 1) =>
  cast(
    ids.map((id) => disciple(id)),
    realm,
  );

test("a ceremony changes the island only behind its clouds", () => {
  const { director, keys } = directed(of([1]));
  director.play(CEREMONY);
  director.show(of([1], 2), LIVELY);
  expect(keys()).toMatch(/^mortal.*billow/);
  vi.advanceTimersByTime(600);
  expect(keys()).toMatch(/^immortal.*billow/);
  vi.advanceTimersByTime(3000);
  expect(keys()).not.toContain("billow");
});

test("nobody takes a seat until the one who ascends has left it", () => {
  const { director, keys, ids } = directed(of([4, 5]));
  director.play(ascension(4, LOOK, director.actor(4)));
  director.show(of([5, 6]), LIVELY);
  expect([ids(), keys().includes("ascend")]).toEqual([[4, 5], true]);
  vi.advanceTimersByTime(3000);
  expect(ids()).toEqual([5, 6]);
});

test("the compact form has exactly one to pat, who is not out on the desktop", () => {
  const compact = { ...LIVELY, compact: true };
  expect(directed(of([4, 5]), compact).ids()).toEqual([4]);
  expect(directed({ ...of([4, 5]), out: [4] }, compact).ids()).toEqual([5]);
});

test("the place of one who is out stays empty", () => {
  const third = (out: number[]) => directed({ ...of([1, 2, 3]), out }).director.actor(3);
  expect(third([1])).toEqual(third([]));
});

test("one who takes a turn on their own islet is given no guest's cloud", () => {
  const { stages } = directed(
    cast([1, 2, 3].map((id) => disciple(id, { pose: id < 3 ? "meditate" : "forge" }))),
  );
  vi.advanceTimersByTime(3 * 60_000);
  const keys = stages.flat().map(({ picture }) => picture.key.split(" ")[0]);
  expect(keys).toContain("idle_steady");
  expect(keys).not.toContain("cloud");
});

test("at rest the page wakes about ten times a minute", () => {
  const { stages } = directed(of([1, 2, 3, 4, 5, 6, 7], 5));
  vi.advanceTimersByTime(10 * 60_000);
  expect(stages.length).toBeGreaterThan(40);
  expect(stages.length).toBeLessThan(140);
});

test("a still pet has single frames and no timer", () => {
  const { stages } = directed(of([1, 2, 3]), { compact: false, still: true });
  expect(new Set(stages.flat().map(({ picture }) => picture.frames))).toEqual(new Set([1]));
  expect(vi.getTimerCount()).toBe(0);
});

test("a low cloud drifts until somebody sits on it", () => {
  const moored = (count: number) =>
    directed(of([1, 2, 3, 4, 5, 6, 7].slice(0, count), 5))
      .keys()
      .split("still dao").length - 1;
  expect([5, 6, 7].map(moored)).toEqual([0, 1, 2]);
});

test.each([1, 5])("on island %i a guest stands in front of nobody", (realm) => {
  const { director } = directed(of([1, 2, 3, 4, 5], realm));
  const gaps = Array.from({ length: 400 }, () => {
    vi.advanceTimersByTime(5000);
    const guest = director.actors.find(({ pose }) => pose === "chat");
    const others = director.actors.filter((each) => each !== guest);
    return guest ? others.map(({ x, y }) => Math.hypot(x - guest.x, y - guest.y)) : [];
  }).flat();
  expect(gaps.length).toBeGreaterThan(40);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(36);
});

test("an extra stands in front of those behind it, and keeps still with the pet", () => {
  const { director, stages } = directed(of([1]), { compact: false, still: true });
  const { y = 0 } = director.actor(1) ?? {};
  const at = (key: string, y: number) => ({ picture: { ...TALE, ...round(2), key }, x: 0, y });
  director.addExtra(() => [at("near", y + 1), at("far", y - 1)]);
  director.draw();
  const keys = stages.at(-1)?.map(({ picture }) => picture.key);
  expect(keys?.slice(-3)).toEqual(["still far", expect.stringContaining("forge"), "still near"]);
});

test("eyes follow a pointer that is near, until it rests", () => {
  const { director, stages } = directed(of([1, 2]));
  const { x, y } = director.actor(1) ?? { x: 0, y: 0 };
  const gaze = (right: number, down: number) => {
    director.watch({ x: x + right, y: y - 32 + down });
    return stages.at(-1)?.find((sprite) => sprite.x === x && sprite.picture.key.includes("watch"))?.frame;
  };
  expect(new Set([gaze(60, 0), gaze(0, -60), gaze(-60, 0)]).size).toBe(3);
  expect(director.actors.map(({ pose }) => pose)).toEqual(["watch", "forge"]);
  vi.advanceTimersByTime(3100);
  expect(director.actor(1)?.pose).toBe("forge");
});

test("one who is lifted dangles, and flies home when let go", () => {
  const { director } = directed(of([1, 2]));
  const atHome = director.actor(1);
  director.hold(1, { x: 300, y: 20 });
  expect(director.actor(1)).toMatchObject({ pose: "dangle", x: 300 });
  director.release();
  expect(director.actor(1)).toMatchObject({ pose: "fly", x: 300 });
  vi.advanceTimersByTime(5000);
  expect(director.actor(1)).toEqual(atHome);
});
