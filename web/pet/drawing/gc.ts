// Forces garbage collection after drawing. V8 sees only the small wrappers of SVG images, so by itself it
// lets their large documents pile up.

/** The shell starts V8 with `--expose-gc`, unless the player has given the web engine other flags. */
declare const gc: ((options: object) => void) | undefined;

/** Only this kind packs the heaps together and gives their spare pages back. It takes half as long again. */
const THOROUGH = { type: "major", execution: "async", flavor: "last-resort" };

/** A collection costs about as much as one drawing, and a drawing leaves about half a megabyte. */
export const DRAWINGS_PER_COLLECTION = 8;
/** The delay before a collection, which lets the drawings in progress finish. */
export const WAIT_MS = 2000;
/** A collection follows any drawing within this time, even if no others come. */
export const LONGEST_WAIT_MS = 60_000;

let uncollected = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

/** For a drawing that was loaded as an SVG image. */
export function countDrawing(): void {
  uncollected += 1;
  if (uncollected === DRAWINGS_PER_COLLECTION) collectIn(WAIT_MS);
  else collectLater();
}

/** For a drawing that leaves little behind. */
export function collectLater(): void {
  if (timer === undefined) collectIn(LONGEST_WAIT_MS);
}

function collectIn(ms: number): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    [uncollected, timer] = [0, undefined];
    if (typeof gc === "function") gc(THOROUGH);
  }, ms);
}
