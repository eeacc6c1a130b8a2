import { beforeEach, expect, test, vi } from "vitest";
import type { ShellAction } from "../../generated/types";
import type { Picture } from "./sheet";
import { type Sprite, SpriteRenderer } from "./sprites";

const shell = vi.hoisted(() => ({ clips: new Map<number, string>(), stages: [] as string[] }));

vi.mock("./dom", () => ({ setAttribute() {} }));
vi.mock("./sheet", () => ({
  drawSheet: async ({ draw, frames }: Picture) => ({ png: `${draw(0)} in ${frames}`, sheet: {} }),
}));
vi.mock("../../bridge", () => ({
  shell(action: ShellAction) {
    if (action.type === "add_clip") shell.clips.set(action.clip, action.png);
    if (action.type === "drop_clips") for (const clip of action.clips) shell.clips.delete(clip);
    if (action.type === "show_stage")
      shell.stages.push(action.stage.sprites.map(({ clip }) => shell.clips.get(clip)).join());
  },
}));
vi.stubGlobal("devicePixelRatio", 1);
vi.stubGlobal("document", {});
vi.stubGlobal("reportError", vi.fn());
vi.stubGlobal("requestAnimationFrame", (frame: () => void) => setTimeout(frame));

beforeEach(() => {
  shell.clips.clear();
  shell.stages.length = 0;
});

function sprite(key: string, frames: number): Sprite {
  return { picture: { key, box: [0, 0, 1, 1], frames, order: [0], draw: () => key }, x: 0, y: 0 };
}

test("the first stage has first frames, which whole clips then replace", async () => {
  const renderer = new SpriteRenderer();
  renderer.show([sprite("island", 1), sprite("figure", 8)]);
  await renderer.bringToLife();
  await renderer.clips.drawn();
  expect(shell.stages).toEqual(["island in 1,figure in 1", "island in 1,figure in 8"]);
  expect([...shell.clips.values()]).toEqual(["island in 1", "figure in 8"]);
});

test("a later picture is drawn only once, and whole", async () => {
  const renderer = new SpriteRenderer();
  await renderer.bringToLife();
  renderer.show([sprite("guest", 4)]);
  await renderer.clips.drawn();
  expect(shell.stages).toEqual(["", "guest in 4"]);
});
