// Draws a picture's frames side by side in one PNG, at the screen's own resolution.

import { at, type Box, rim, svg } from "../../art/draw";
import { MOONLIGHT } from "../../art/island/light";
import type { Loop } from "../../art/loop";
import { PAPER } from "../../art/palette";
import type { Sheet } from "../../generated/types";
import { withScratchCanvas } from "./canvas";
import { collectLater, countDrawing } from "./gc";
import { trace, traced } from "./tracing";

export interface Picture extends Loop {
  /** Pictures with the same key must look the same. */
  key: string;
  box: Box;
  /** True if it stops at its last tick. */
  once?: boolean;
  /**
   * True if the picture lies within the island's outline, so it needs no paper rim and no room in the mask.
   */
  inland?: boolean;
  /** True for a large, rare picture, whose clip is dropped as soon as it is no longer shown. */
  transient?: boolean;
  draw: (frame: number) => string;
  /** Paints over the first frame what an SVG image cannot hold, such as text in the game's font. */
  paint?: (context: CanvasRenderingContext2D) => void;
}

/** The drawings of a sheet, row by row, and how each is set in its cell. */
interface Grid {
  drawings: string[];
  columns: number;
  width: number;
  height: number;
  /** From the drawing's units to the cell's pixels. */
  placing: { x: number; y: number; scale: number };
}

type Painter = (context: CanvasRenderingContext2D) => void;

/** The drawings fill the top row, and any paper rims a second. The PNG is in base 64. */
export async function drawSheet(picture: Picture, ratio: number): Promise<{ png: string; sheet: Sheet }> {
  const { box, frames, order, inland, once = false } = picture;
  const [left, top] = box;
  const [width, height] = [Math.ceil(box[2] * ratio), Math.ceil(box[3] * ratio)];
  const drawings = Array.from({ length: frames }, (_, frame) => picture.draw(frame));
  if (!inland) drawings.push(...drawings.map(rim));
  const placing = { x: -left * ratio, y: -top * ratio, scale: ratio };
  const grid = { drawings, columns: frames, width, height, placing };
  const paint = tracer(grid) ?? (await imager(grid));
  const address = withScratchCanvas(...sizeOf(grid), (context) => {
    paint(context);
    context.setTransform(ratio, 0, 0, ratio, placing.x, placing.y);
    picture.paint?.(context);
    return context.canvas.toDataURL("image/png");
  });
  return {
    png: address.slice(address.indexOf(",") + 1),
    sheet: { frames, order: [...order], once, rimmed: !inland, left, top, ratio },
  };
}

function sizeOf({ drawings, columns, width, height }: Grid): [number, number] {
  return [columns * width, (drawings.length / columns) * height];
}

function cornerOf({ columns, width, height }: Grid, index: number): [number, number] {
  return [(index % columns) * width, Math.floor(index / columns) * height];
}

/** The cheap way, or null if the drawings hold markup that it cannot paint. */
function tracer(grid: Grid): Painter | null {
  const tracings = traced(grid.drawings);
  if (!tracings) return null;
  collectLater();
  const { x, y, scale } = grid.placing;
  return (context) => {
    for (const [index, tracing] of tracings.entries()) {
      context.save();
      context.translate(...cornerOf(grid, index));
      context.beginPath();
      context.rect(0, 0, grid.width, grid.height);
      context.clip();
      context.transform(scale, 0, 0, scale, x, y);
      trace(context, tracing);
      context.restore();
    }
  };
}

/** For bitmaps: the rim is their blurred shape made solid, and the night is that of `lit`. */
function filters(): string {
  const [red, green, blue] = MOONLIGHT;
  const region = 'x="-50%" y="-50%" width="200%" height="200%" color-interpolation-filters="sRGB"';
  const spread = `<feGaussianBlur stdDeviation="1.7"/><feColorMatrix values="${"0 ".repeat(18)}16 -.4" result="shape"/>`;
  const paper = `<feFlood flood-color="${PAPER}"/><feComposite in2="shape" operator="in"/>`;
  const cooled = `<feColorMatrix values="${[red, green, blue, 1].join(" 0 0 0 0 0 ")} 0"/>`;
  return `<filter id="rim" ${region}>${spread}${paper}</filter><filter id="night" ${region}>${cooled}</filter>`;
}

/** By way of an SVG image, which takes any markup. */
async function imager(grid: Grid): Promise<Painter> {
  const { width, height, placing } = grid;
  const cells = grid.drawings.map((drawing, index) => {
    const [x, y] = cornerOf(grid, index);
    const placed = at(placing.x, placing.y, drawing, placing);
    return `<svg x="${x}" y="${y}" width="${width}" height="${height}">${placed}</svg>`;
  });
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg([0, 0, ...sizeOf(grid)], filters() + cells.join("")))}`;
  await image.decode();
  countDrawing();
  return (context) => context.drawImage(image, 0, 0, ...sizeOf(grid));
}
