// Whether to do without motion. Not every desktop tells the web engine, so the player can also ask for it.

const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

export function prefersStillness(): boolean {
  return REDUCED_MOTION.matches || document.documentElement.dataset.still === "true";
}
