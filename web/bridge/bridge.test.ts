import { beforeEach, expect, test, vi } from "vitest";
import type { FromPage, ShellSettings, ToPage } from "../generated/types";
import { fill } from "./text";

const channel = vi.hoisted(() => ({ posted: [] as FromPage[], receive: (_: ToPage) => {} }));
vi.mock("./channel", () => ({
  openChannel: async (receive: (message: ToPage) => void) => {
    channel.receive = receive;
    return (message: FromPage) => channel.posted.push(message);
  },
}));

const GREETING = {
  type: "settings",
  settings: {},
  language: "en",
  catalog: { "game.title": "Fangcun" },
} as unknown as ShellSettings;

let bridge: typeof import(".");

async function connect(): Promise<void> {
  const connected = bridge.connect();
  await vi.waitUntil(() => channel.posted.length);
  channel.receive(GREETING);
  await connected;
}

beforeEach(async () => {
  vi.resetModules();
  vi.stubGlobal("document", { documentElement: { dataset: {} } });
  vi.stubGlobal("matchMedia", () => Object.assign(new EventTarget(), { matches: false }));
  channel.posted = [];
  bridge = await import(".");
});

test("what is sent before connecting follows the greeting", async () => {
  bridge.shell({ type: "drag" });
  await connect();
  expect(channel.posted.map((message) => message.type)).toEqual(["hello", "action"]);
});

test("a view that is older than the last, or comes after unsubscribing, is dropped", async () => {
  await connect();
  const seen: unknown[] = [];
  const stop = bridge.subscribe("header", {}, (view) => seen.push(view));
  const deliver = (number: number) =>
    channel.receive({ type: "view", subscription: 1, number, view: number });
  for (const number of [2, 1, 3]) deliver(number);
  stop();
  deliver(4);
  expect(seen).toEqual([2, 3]);
});

test("each command gets its own reply, with headlines on its events", async () => {
  await connect();
  const replies = [bridge.send({ type: "pat" }), bridge.send({ type: "pat" })];
  channel.receive({ type: "reply", id: 2, refusal: "No", events: [] });
  channel.receive({
    type: "reply",
    id: 1,
    refusal: null,
    events: [{ event: { type: "patted" }, headline: "Hi" }],
  });
  expect(await Promise.all(replies)).toEqual([
    { refusal: null, events: [{ type: "patted", headline: "Hi" }] },
    { refusal: "No", events: [] },
  ]);
});

test("a screen asked for before anyone listens reaches the first listener only", async () => {
  await connect();
  channel.receive({ type: "navigate", screen: "settings" });
  const [first, second] = [vi.fn(), vi.fn()];
  bridge.onNavigate(first);
  bridge.onNavigate(second);
  expect([first.mock.calls, second.mock.calls]).toEqual([[["settings"]], []]);
});

test("new settings without a catalog keep the old one", async () => {
  await connect();
  channel.receive({ ...GREETING, catalog: null });
  expect(bridge.t("game.title")).toBe("Fangcun");
});

test("a template takes plurals, and never reads an argument as a template", () => {
  expect(fill("{n} {n:level|levels}", { n: 1 })).toBe("1 level");
  expect(fill("{n} {n:level|levels}", { n: 2 })).toBe("2 levels");
  expect(fill("{name} {n} {constructor}", { name: "{n} $&", n: 3 })).toBe("{n} $& 3 {constructor}");
});
