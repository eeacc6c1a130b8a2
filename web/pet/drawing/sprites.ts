// Paints sprites on the pet's canvas, and reports the area that they cover for the window's mask.

import type { Box } from "../../art/draw";
import { Bitmaps, type Picture, type Sheet } from "./bitmaps";
import { withScratchCanvas } from "./canvas";
import { coveredRects } from "./outline";

/** Where the island's origin lies in the window. */
export const ORIGIN = { x: 12, y: 26 };
const WIDTH = 380;
const HEIGHT = 310;

export interface Sprite {
  picture: Picture;
  frame: number;
  x: number;
  y: number;
  flip?: boolean;
}

type Ready = Sprite & { sheet: Sheet };

const DRAWINGS = 0;
const RIMS = 1;

function stamp(context: CanvasRenderingContext2D, ratio: number, sprite: Ready, row: number): void {
  const { bitmap, cellWidth, cellHeight } = sprite.sheet;
  const [left, top] = sprite.picture.box;
  const side = sprite.flip ? -1 : 1;
  // Whole device pixels keep the bitmap sharp at any scaling.
  const x = Math.round((ORIGIN.x + sprite.x + side * left) * ratio);
  const y = Math.round((ORIGIN.y + sprite.y + top) * ratio);
  const column = sprite.frame % sprite.picture.frames;
  context.setTransform(side, 0, 0, 1, x, y);
  context.drawImage(
    bitmap,
    column * cellWidth,
    row * cellHeight,
    cellWidth,
    cellHeight,
    0,
    0,
    cellWidth,
    cellHeight,
  );
}

function placeOf({ picture, x, y, flip }: Sprite): string {
  return `${picture.key} ${x} ${y} ${flip} `;
}

function cleared(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The pet needs a 2D canvas");
  context.resetTransform();
  context.clearRect(0, 0, canvas.width, canvas.height);
  return context;
}

/** Overlays the rims of all frames, so that the mask need not change on each beat. */
function silhouette({ bitmap, cellWidth: width, cellHeight: height }: Sheet, frames: number): ImageData {
  return withScratchCanvas(width, height, (context) => {
    for (let frame = 0; frame < frames; frame++)
      context.drawImage(bitmap, frame * width, RIMS * height, width, height, 0, 0, width, height);
    return context.getImageData(0, 0, width, height);
  });
}

export class SpriteRenderer {
  /** True when there is no compositor. The mask's edge is then visible, so it is traced more finely. */
  cutOut = false;
  private bitmaps: Bitmaps | undefined;
  private sprites: Sprite[] = [];
  private painted = "";
  private traced = "";
  private readonly outlines = new WeakMap<Sheet, { cutOut: boolean; rects: Box[] }>();

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly onShape: (rects: Box[]) => void,
  ) {}

  /** Paints sprites from back to front. The previous ones stay up until every new bitmap is ready. */
  show(sprites: Sprite[]): void {
    const bitmaps = this.bitmapsForScreen();
    for (const { picture } of this.sprites)
      if (picture.transient && !sprites.some((sprite) => sprite.picture.key === picture.key))
        bitmaps.forget(picture);
    this.sprites = sprites;
    const ready = sprites.map((sprite) => ({ ...sprite, sheet: bitmaps.get(sprite.picture) }));
    if (!ready.every((sprite): sprite is Ready => sprite.sheet !== null)) return;

    const rimmed = ready.filter(({ picture }) => !picture.inland);
    const layout = rimmed.map(placeOf).join() + this.cutOut;
    const moment = ready.map((sprite) => placeOf(sprite) + (sprite.frame % sprite.picture.frames)).join();
    if (layout !== this.traced) this.onShape(rimmed.flatMap((each) => this.shapeOf(each, bitmaps.ratio)));
    if (moment !== this.painted) this.paint(rimmed, ready, bitmaps.ratio);
    this.traced = layout;
    this.painted = moment;
  }

  /** Starts drawing a picture's bitmap before it is needed. */
  preload(picture: Picture): void {
    this.bitmapsForScreen().get(picture);
  }

  private bitmapsForScreen(): Bitmaps {
    if (this.bitmaps?.ratio !== devicePixelRatio) {
      this.bitmaps = new Bitmaps(devicePixelRatio, () => this.show(this.sprites));
      this.canvas.width = Math.round(WIDTH * devicePixelRatio);
      this.canvas.height = Math.round(HEIGHT * devicePixelRatio);
      this.canvas.style.width = `${this.canvas.width / devicePixelRatio}px`;
      this.painted = "";
    }
    return this.bitmaps;
  }

  private paint(rimmed: Ready[], sprites: Ready[], ratio: number): void {
    const context = cleared(this.canvas);
    // All rims go first, so that they join into one around whatever overlaps.
    for (const sprite of rimmed) stamp(context, ratio, sprite, RIMS);
    for (const sprite of sprites) stamp(context, ratio, sprite, DRAWINGS);
  }

  private shapeOf({ picture, sheet, x, y, flip }: Ready, ratio: number): Box[] {
    let outline = this.outlines.get(sheet);
    if (outline?.cutOut !== this.cutOut) {
      const rects = coveredRects(silhouette(sheet, picture.frames), ratio, this.cutOut ? 1 : undefined);
      outline = { cutOut: this.cutOut, rects };
      this.outlines.set(sheet, outline);
    }
    const [left, top] = picture.box;
    return outline.rects.map(([across, down, width, height]) => [
      ORIGIN.x + x + (flip ? -left - across - width : left + across),
      ORIGIN.y + y + top + down,
      width,
      height,
    ]);
  }
}
