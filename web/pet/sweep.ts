// Collects garbage after drawing. V8 sees only small wrappers, so left alone it lets their pixels pile up.

/** The shell starts V8 with `--expose-gc`, unless the player has given the web engine other flags. */
declare const gc: (() => void) | undefined;

/** A collection costs about as much as one drawing. */
const DRAWINGS_PER_SWEEP = 12;
/** Long enough for the drawings under way to be finished with. */
const WAIT_MS = 2000;

let unswept = 0;

export function noteDrawing(): void {
  if (++unswept === DRAWINGS_PER_SWEEP) setTimeout(sweep, WAIT_MS);
}

function sweep(): void {
  unswept = 0;
  if (typeof gc === "function") gc();
}
