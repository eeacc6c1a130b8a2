// Collects garbage after drawing. V8 sees only small wrappers, so left alone it lets their pixels pile up.

/** The shell starts V8 with `--expose-gc`, unless the player has given the web engine other flags. */
declare const gc: (() => void) | undefined;

/** Long enough for a burst to end, and for several drawings to share one collection. */
const WAIT_MS = 10_000;
const APART_MS = 60_000;

let sweptAt = -Infinity;
let pending = false;

export function sweepSoon(): void {
  if (!pending) setTimeout(sweep, Math.max(WAIT_MS, sweptAt + APART_MS - performance.now()));
  pending = true;
}

function sweep(): void {
  pending = false;
  sweptAt = performance.now();
  if (typeof gc === "function") gc();
}
