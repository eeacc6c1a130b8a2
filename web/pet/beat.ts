// The one pulse on which sprites and text change, so that there is one repaint for both.

export const BEAT_MS = 500;

/** How far from its time a view may come and still carry the beat. */
const GRACE_MS = 150;

export class Beat {
  count = 0;
  private last = Number.NEGATIVE_INFINITY;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onBeat: () => void) {}

  /** A view has come. One that comes between beats, as after a command, is shown without hurrying the sprites. */
  ride(): void {
    if (performance.now() - this.last >= BEAT_MS - 2 * GRACE_MS) this.strike(BEAT_MS + GRACE_MS);
    else this.onBeat();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.last = Number.NEGATIVE_INFINITY;
  }

  private strike(patience: number): void {
    this.count += 1;
    this.last = performance.now();
    clearTimeout(this.timer);
    // An unchanged view is not sent, and the disciples must move all the same.
    this.timer = setTimeout(() => this.strike(BEAT_MS), patience);
    this.onBeat();
  }
}
