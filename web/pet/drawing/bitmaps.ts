// Turns drawings into bitmaps once, at the screen's own resolution, and keeps the recently used ones.

import { at, type Box, rim, svg } from "../../art/draw";
import { BEAT_MS, ROUND } from "./beat";
import { withScratchCanvas } from "./canvas";
import { countDrawing } from "./gc";

export interface Picture {
  /** Pictures with the same key must look the same. */
  key: string;
  box: Box;
  frames: number;
  /**
   * True if the picture lies within the island's outline, so it needs no paper rim and no room in the mask.
   */
  inland?: boolean;
  /** True for a large, rare picture, whose bitmap is freed as soon as it is no longer shown. */
  transient?: boolean;
  draw: (frame: number) => string;
}

/** The frames side by side: the drawings in the top row, any paper rims below. */
export interface Sheet {
  bitmap: ImageBitmap;
  cellWidth: number;
  cellHeight: number;
}

/** How long an unused bitmap is kept: longer than a round of the routine, so that no pose is drawn twice. */
const KEPT_MS = 1.2 * ROUND * BEAT_MS;
export const CAPACITY = 56;

async function rasterise({ box, frames, inland, draw }: Picture, ratio: number): Promise<Sheet> {
  const [left, top, width, height] = box;
  const [cellWidth, cellHeight] = [Math.ceil(width * ratio), Math.ceil(height * ratio)];
  const cell = (column: number, row: number, drawing: string) =>
    `<svg x="${column * cellWidth}" y="${row * cellHeight}" width="${cellWidth}" height="${cellHeight}">` +
    `${at(-left * ratio, -top * ratio, drawing, { scale: ratio })}</svg>`;
  const cells = Array.from({ length: frames }, (_, frame) => {
    const drawing = draw(frame);
    return cell(frame, 0, drawing) + (inland ? "" : cell(frame, 1, rim(drawing)));
  });
  const [across, down] = [frames * cellWidth, (inland ? 1 : 2) * cellHeight];
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg([0, 0, across, down], cells.join("")))}`;
  await image.decode();
  const bitmap = withScratchCanvas(across, down, (context) => {
    context.drawImage(image, 0, 0, across, down);
    return context.canvas.transferToImageBitmap();
  });
  return { bitmap, cellWidth, cellHeight };
}

export class Bitmaps {
  /** Least recently used first. A sheet is null while it is being drawn. */
  private readonly kept = new Map<string, { sheet: Sheet | null; usedAt: number }>();

  constructor(
    readonly ratio: number,
    private readonly onReady: () => void,
  ) {}

  /** Returns null while the bitmap is still being drawn, and calls `onReady` when it is done. */
  get(picture: Picture): Sheet | null {
    const known = this.kept.get(picture.key);
    const entry = known ?? { sheet: null, usedAt: 0 };
    entry.usedAt = performance.now();
    this.kept.delete(picture.key);
    this.kept.set(picture.key, entry);
    if (!known) void this.prepare(picture, entry);
    return entry.sheet;
  }

  forget(picture: Picture): void {
    this.drop(picture.key);
  }

  /** Frees a bitmap's pixels now, without waiting for garbage collection. */
  private drop(key: string): void {
    this.kept.get(key)?.sheet?.bitmap.close();
    this.kept.delete(key);
  }

  private async prepare(picture: Picture, entry: { sheet: Sheet | null }): Promise<void> {
    entry.sheet = await rasterise(picture, this.ratio);
    for (const [key, { usedAt }] of this.kept)
      if (this.kept.size > CAPACITY || performance.now() - usedAt > KEPT_MS) this.drop(key);
    countDrawing();
    this.onReady();
  }
}
