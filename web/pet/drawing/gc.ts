// Collects garbage after drawing. V8 sees only small wrappers, so left alone it lets their documents pile up.

/** The shell starts V8 with `--expose-gc`, unless the player has given the web engine other flags. */
declare const gc: (() => void) | undefined;

/** A collection costs about as much as one drawing, and a drawing leaves about half a megabyte. */
export const DRAWINGS_PER_SWEEP = 8;
/** Long enough for the drawings under way to be finished with. */
export const WAIT_MS = 2000;
/** Fewer drawings than make a sweep lie no longer than this. */
export const LONGEST_WAIT_MS = 60_000;

let unswept = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

export function noteDrawing(): void {
  unswept += 1;
  if (unswept === 1) sweepIn(LONGEST_WAIT_MS);
  else if (unswept === DRAWINGS_PER_SWEEP) sweepIn(WAIT_MS);
}

function sweepIn(ms: number): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    unswept = 0;
    if (typeof gc === "function") gc();
  }, ms);
}
