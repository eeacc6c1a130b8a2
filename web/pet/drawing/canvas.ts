// A scratch canvas shared by all off-screen drawing. A canvas for each picture would scatter small, long-lived
// objects over the web engine's heap, and each of them would hold a whole page of it.

let scratch: CanvasRenderingContext2D | null = null;

/** `work` is given a blank canvas, whose pixels are freed when it returns. */
export function withScratchCanvas<T>(
  width: number,
  height: number,
  work: (context: CanvasRenderingContext2D) => T,
): T {
  scratch ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!scratch) throw new Error("The pet needs a 2D canvas");
  Object.assign(scratch.canvas, { width, height });
  const result = work(scratch);
  scratch.canvas.width = 0;
  return result;
}
