// The one canvas for work off the stage. A canvas for each bitmap would scatter small, long-lived objects
// over the web engine's heap, and each holds a whole page of it.

let easel: OffscreenCanvasRenderingContext2D | null = null;

/** `work` is given a blank canvas, whose pixels are freed when it returns. */
export function sketch<T>(
  width: number,
  height: number,
  work: (context: OffscreenCanvasRenderingContext2D) => T,
): T {
  easel ??= new OffscreenCanvas(0, 0).getContext("2d", { willReadFrequently: true });
  if (!easel) throw new Error("The pet needs a 2D canvas");
  Object.assign(easel.canvas, { width, height });
  const result = work(easel);
  easel.canvas.width = 0;
  return result;
}
