// Cuts parts out of a pack's picture, as markup no sharper than it is ever shown. The picture itself is let go.

import { type Box, painted } from "../../art/draw";
import type { Picture } from "../../generated/types";
import { packPicture } from "../pictures";
import { type Paint, paintOf } from "./fitting";

/** Pixels to a unit: enough for a portrait, or for the largest pet. */
const SHARPNESS = 3;
/** Paint is looked for on a grid of at most this many cells a side. */
const GRID = 256;

/** One frame of a picture. Boxes are in its own pixels. */
export class Frame {
  constructor(
    private readonly bitmap: ImageBitmap,
    private readonly left: number,
    readonly width: number,
    readonly height: number,
  ) {}

  paint(): Paint | null {
    const cell = Math.max(1, this.width / GRID, this.height / GRID);
    const { data, width, height } = this.pixels([0, 0, this.width, this.height], 1 / cell);
    return paintOf(width, height, cell, (column, row) => data[4 * (row * width + column) + 3] ?? 0);
  }

  /** The colour that covers most of `part`, as red, green and blue. */
  mainColour(part: Box): number[] {
    const { data } = this.pixels(part, 32 / Math.max(part[2], part[3]));
    const likes = new Map<string, number[][]>();
    for (let start = 0; start < data.length; start += 4) {
      const [red = 0, green = 0, blue = 0, alpha = 0] = data.subarray(start, start + 4);
      const shade = [red >> 5, green >> 5, blue >> 5].join();
      if (alpha > 127) likes.set(shade, [...(likes.get(shade) ?? []), [red, green, blue]]);
    }
    const most = [...likes.values()].reduce((one, other) => (other.length > one.length ? other : one), []);
    return most[most.length >> 1] ?? [255, 255, 255];
  }

  /** `part`, drawn to fill `place`. */
  cut(part: Box, place: Box): string {
    const pixelsToAUnit = part[2] / place[2];
    // What has fewer pixels than the pet is pixel art, which is enlarged with its edges kept hard.
    const zoom = pixelsToAUnit < 1 ? SHARPNESS / pixelsToAUnit : Math.min(1, SHARPNESS / pixelsToAUnit);
    return this.copied(part, zoom, ({ canvas }) => painted(place, canvas.toDataURL()));
  }

  private pixels(part: Box, zoom: number): ImageData {
    return this.copied(part, zoom, (pen) => pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height));
  }

  private copied<T>([x, y, width, height]: Box, zoom: number, read: (pen: CanvasRenderingContext2D) => T): T {
    const canvas = document.createElement("canvas");
    canvas.width = Math.max(1, Math.round(width * zoom));
    canvas.height = Math.max(1, Math.round(height * zoom));
    const pen = canvas.getContext("2d", { willReadFrequently: true });
    if (!pen) throw new Error("No canvas to cut a picture on");
    Object.assign(pen, { imageSmoothingEnabled: zoom < 1, imageSmoothingQuality: "high" });
    pen.drawImage(this.bitmap, this.left + x, y, width, height, 0, 0, canvas.width, canvas.height);
    const result = read(pen);
    canvas.width = 0;
    return result;
  }
}

/** Pictures take turns, so that only one is ever decoded. */
let turn: Promise<unknown> = Promise.resolve();

/** What `work` makes of the picture's frames. Null if the picture has gone, or cannot be decoded. */
export function fromFrames<T>(
  { key }: Picture,
  count: number,
  work: (frames: [Frame, ...Frame[]]) => T | null,
): Promise<T | null> {
  const made = turn.then(async () => {
    const url = await packPicture(key);
    const bitmap = url && (await createImageBitmap(await (await fetch(url)).blob()).catch(() => null));
    if (!bitmap) return null;
    const width = bitmap.width / count;
    const frame = (index: number) => new Frame(bitmap, index * width, width, bitmap.height);
    try {
      return work([frame(0), ...Array.from({ length: count - 1 }, (_, index) => frame(index + 1))]);
    } finally {
      bitmap.close();
    }
  });
  turn = made.catch(() => null);
  return made;
}
