// Draws a picture's frames side by side in one PNG, at the screen's own resolution.

import { at, type Box, rim, svg } from "../../art/draw";
import type { Loop } from "../../art/loop";
import type { Sheet } from "../../generated/types";
import { withScratchCanvas } from "./canvas";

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

/** The drawings fill the top row, and any paper rims a second. The PNG is in base 64. */
export async function drawSheet(picture: Picture, ratio: number): Promise<{ png: string; sheet: Sheet }> {
  const { box, frames, order, inland, once = false } = picture;
  const [left, top, width, height] = box;
  const [cellWidth, cellHeight] = [Math.ceil(width * ratio), Math.ceil(height * ratio)];
  const cell = (column: number, row: number, drawing: string) =>
    `<svg x="${column * cellWidth}" y="${row * cellHeight}" width="${cellWidth}" height="${cellHeight}">` +
    `${at(-left * ratio, -top * ratio, drawing, { scale: ratio })}</svg>`;
  const cells = Array.from({ length: frames }, (_, frame) => {
    const drawing = picture.draw(frame);
    return cell(frame, 0, drawing) + (inland ? "" : cell(frame, 1, rim(drawing)));
  });
  const [across, down] = [frames * cellWidth, (inland ? 1 : 2) * cellHeight];
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg([0, 0, across, down], cells.join("")))}`;
  await image.decode();
  const address = withScratchCanvas(across, down, (context) => {
    context.drawImage(image, 0, 0, across, down);
    context.setTransform(ratio, 0, 0, ratio, -left * ratio, -top * ratio);
    picture.paint?.(context);
    return context.canvas.toDataURL("image/png");
  });
  return {
    png: address.slice(address.indexOf(",") + 1),
    sheet: { frames, order: [...order], once, rimmed: !inland, left, top, ratio },
  };
}
