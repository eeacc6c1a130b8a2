// Collects garbage after drawing. V8 sees only small wrappers, so left alone it lets their documents pile up.

/** The shell starts V8 with `--expose-gc`, unless the player has given the web engine other flags. */
declare const gc: (() => void) | undefined;

/** A collection costs about as much as one drawing, and a drawing leaves about half a megabyte. */
export const DRAWINGS_PER_COLLECTION = 8;
/** Long enough for the drawings under way to be finished with. */
export const WAIT_MS = 2000;
/** Fewer drawings than make a sweep lie no longer than this. */
export const LONGEST_WAIT_MS = 60_000;

let uncollected = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

export function countDrawing(): void {
  uncollected += 1;
  if (uncollected === 1) collectIn(LONGEST_WAIT_MS);
  else if (uncollected === DRAWINGS_PER_COLLECTION) collectIn(WAIT_MS);
}

function collectIn(ms: number): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    uncollected = 0;
    if (typeof gc === "function") gc();
  }, ms);
}
