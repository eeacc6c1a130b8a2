// Whether motion should be reduced. Not every desktop tells the web engine, so the game has a setting for it
// too.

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

// Listen on a separate MediaQueryList: reading `matches` on the shared one could swallow the change event.
matchMedia(REDUCED_MOTION.media).addEventListener("change", haltIfStill);
