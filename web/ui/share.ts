// Turns a share of a whole into a CSS length.

/** Rounds down, so that nothing looks full before it is. Whole steps also spare a repaint on most ticks. */
export function percentOf(share: number): string {
  return `${Math.floor(Math.min(1, Math.max(0, share || 0)) * 100)}%`;
}
