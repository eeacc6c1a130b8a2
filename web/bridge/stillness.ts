// Whether to do without motion. Not every desktop tells the web engine, so the player can also ask for it.

const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

export function prefersStillness(): boolean {
  return REDUCED_MOTION.matches || document.documentElement.dataset.still === "true";
}

/** The style sheets stop their own animations, but not those that a script began. */
function haltIfStill(): void {
  if (prefersStillness()) for (const animation of document.getAnimations()) animation.cancel();
}

export function askForStillness(asked: boolean): void {
  document.documentElement.dataset.still = String(asked);
  haltIfStill();
}

// On a list of its own, so that no reading of `matches` can take in the change first.
matchMedia(REDUCED_MOTION.media).addEventListener("change", haltIfStill);
