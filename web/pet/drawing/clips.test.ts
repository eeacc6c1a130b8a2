import { beforeEach, expect, test, vi } from "vitest";
import type { ShellAction } from "../../generated/types";
import { BUDGET, Clips, MOST_CLIPS, PART } from "./clips";
import type { Picture } from "./sheet";

const held = vi.hoisted(() => new Map<number, string[]>());

vi.mock("./gc");
vi.mock("./sheet", () => ({ drawSheet: async ({ draw }: Picture) => ({ png: draw(0), sheet: {} }) }));
vi.mock("../../bridge", () => ({
  shell(action: ShellAction) {
    if (action.type === "add_clip") held.set(action.clip, [...(held.get(action.clip) ?? []), action.png]);
    if (action.type === "drop_clips") for (const clip of action.clips) held.delete(clip);
  },
}));
vi.stubGlobal("reportError", vi.fn());

let clips: Clips;

beforeEach(() => {
  held.clear();
  vi.stubGlobal("devicePixelRatio", 1);
  clips = new Clips(() => {});
});

function picture(key: number, size = 4, transient = false): Picture {
  return { key: `${key}`, box: [0, 0, 1, 1], frames: 1, order: [0], transient, draw: () => "A".repeat(size) };
}

async function sent(shown: Picture): Promise<number> {
  const id = await clips.pin(shown);
  clips.unpin(shown);
  return id;
}

test("a picture is sent once, in parts that fit a message", async () => {
  const large = picture(1, 2 * PART + 4);
  expect(clips.get(large)).toBeNull();
  const id = await sent(large);
  expect([clips.get(large), held.get(id)?.map(({ length }) => length)]).toEqual([id, [PART, PART, 4]]);
});

test.each([
  [4, MOST_CLIPS],
  [BUDGET / 8, 8],
])("of clips of %d characters the shell keeps %d: those on show, pinned or used last", async (size, most) => {
  const [onShow, pinned] = [await sent(picture(-1, size)), await clips.pin(picture(-2, size))];
  let last = 0;
  for (let key = 0; key < 2 * most; key++) last = await sent(picture(key, size));
  clips.trim(new Set([onShow]));
  expect(held.size).toBe(most);
  expect([...held.keys()]).toEqual(expect.arrayContaining([onShow, pinned, last]));
});

test("a transient clip goes when it leaves the stage, and every clip when the scaling changes", async () => {
  const lasting = await sent(picture(1));
  await sent(picture(2, 4, true));
  clips.trim(new Set());
  expect([...held.keys()]).toEqual([lasting]);
  vi.stubGlobal("devicePixelRatio", 2);
  clips.trim(new Set());
  expect(held.size).toBe(0);
});
