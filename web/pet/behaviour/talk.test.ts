import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Speak } from "../../generated/types";
import type { Actor } from "./actors";
import { SCENE_MS } from "./scenes";
import { Talk } from "./talk";

const world = vi.hoisted(() => ({
  settings: { chatter: true, quiet: false },
  focus: null as object | null,
  asked: [] as Speak[],
  said: [] as string[],
}));
vi.mock("../../bridge", () => ({
  settings: () => world.settings,
  focusing: () => world.focus,
  ask: async (request: Speak) => ({
    answer: { line: world.asked.push(request), texts: [request.occasion, "answer"] },
  }),
}));
vi.mock("../drawing/speech", () => ({
  say: (actor: Actor, text: string) => world.said.push(`${actor.disciple.id} ${text}`),
  isSilent: () => true,
  isSpeaking: () => false,
  readingTime: () => 3000,
}));

const dataset = { guiding: "false" };
vi.stubGlobal("document", { documentElement: { dataset } });
const actors = ["chat", "chat", "forge"].map((pose, seat) => ({ disciple: { id: seat + 1 }, pose }) as Actor);
let talk: Talk;

beforeEach(() => {
  vi.useFakeTimers();
  vi.advanceTimersByTime(10_000);
  Object.assign(world, { settings: { chatter: true, quiet: false }, focus: null, asked: [], said: [] });
  dataset.guiding = "false";
  talk = new Talk({ actors, actor: (id) => actors[id - 1] });
});
afterEach(() => void vi.useRealTimers());

/** Two meet in every third scene. */
async function rest(minutes: number) {
  for (let scene = 0; scene * SCENE_MS < minutes * 60_000; scene++) {
    talk.onLull(scene % 3 ? null : [1, 2]);
    await vi.advanceTimersByTimeAsync(SCENE_MS);
  }
}

test("in 36 minutes at rest they speak four times, by turns in a chat and alone", async () => {
  await rest(36);
  expect(world.said).toEqual(["1 chatting", "2 answer", "1 rest", "1 chatting", "2 answer", "2 rest"]);
  expect(world.asked.map(({ heard }) => heard)).toEqual([[], [1], [1, 2], [1, 2, 3]]);
});

test.each([
  ["chatter is off", () => Object.assign(world.settings, { chatter: false }), ["1 patted"]],
  ["in quiet mode", () => Object.assign(world.settings, { quiet: true }), ["1 patted"]],
  ["the guide speaks", () => Object.assign(dataset, { guiding: "true" }), ["1 patted"]],
  ["the player is focusing", () => Object.assign(world, { focus: {} }), []],
])("no line is worked out unasked while %s", async (_, arrange, toPat) => {
  arrange();
  talk.followAbsence(true);
  talk.followAbsence(false);
  await rest(20);
  expect(world.asked).toEqual([]);
  await talk.answer("patted", 1);
  expect(world.said).toEqual(toPat);
});

test("quick pats leave time to read the answer", async () => {
  for (const id of [1, 1, 2]) await talk.answer("patted", id);
  vi.advanceTimersByTime(2000);
  await talk.answer("patted", 2);
  expect(world.said).toEqual(["1 patted", "2 patted", "2 patted"]);
});

test("a greeting waits for the card of time away to go", async () => {
  for (const away of [true, true]) talk.followAbsence(away);
  await vi.advanceTimersByTimeAsync(100);
  expect(world.said).toEqual([]);
  for (const away of [false, false]) talk.followAbsence(away);
  await vi.advanceTimersByTimeAsync(100);
  expect(world.said).toEqual(["1 returned"]);
});
