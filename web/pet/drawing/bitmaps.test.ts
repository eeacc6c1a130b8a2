import { afterEach, expect, test, vi } from "vitest";
import { Bitmaps, CAPACITY, type Picture } from "./bitmaps";

vi.mock("./gc");

const open = new Set<object>();

vi.mock("./canvas", () => ({
  withScratchCanvas() {
    const bitmap = { close: () => open.delete(bitmap) };
    open.add(bitmap);
    return bitmap;
  },
}));

afterEach(() => void vi.unstubAllGlobals());

function picture(key: number): Picture {
  return { key: `${key}`, box: [0, 0, 1, 1], frames: 1, inland: true, draw: () => "" };
}

test("a bitmap's pixels are freed as soon as it is crowded out or forgotten", async () => {
  vi.stubGlobal(
    "Image",
    class {
      async decode() {}
    },
  );
  let onReady = () => {};
  const bitmaps = new Bitmaps(1, () => onReady());
  const last = 2 * CAPACITY;
  for (let key = 0; key <= last; key++)
    await new Promise<void>((resolve) => {
      onReady = resolve;
      bitmaps.get(picture(key));
    });
  expect(open.size).toBe(CAPACITY);
  expect(open).toContain(bitmaps.get(picture(last))?.bitmap);
  bitmaps.forget(picture(last));
  expect(open.size).toBe(CAPACITY - 1);
});
