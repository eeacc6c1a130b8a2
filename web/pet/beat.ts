// The one pulse on which sprites and text change, so that there is one repaint for both.

export const BEAT_MS = 500;

/** How late a view may come and still carry its beat. */
const GRACE_MS = 150;

/** Views come once a second, so every other beat rides on one and a timer strikes the beat between. */
export class Beat {
  count = 0;
  private last = Number.NEGATIVE_INFINITY;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onBeat: () => void) {}

  /** A view has come. One hard on the heels of a beat, as after a command, does not hurry the sprites. */
  ride(): void {
    this.schedule(BEAT_MS, BEAT_MS + GRACE_MS);
    if (performance.now() - this.last >= BEAT_MS / 2) this.strike();
    else this.onBeat();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  /** An unchanged view is not sent, and the disciples must move all the same. */
  private schedule(delay: number, nextDelay: number): void {
    this.stop();
    this.timer = setTimeout(() => {
      this.schedule(nextDelay, BEAT_MS);
      this.strike();
    }, delay);
  }

  private strike(): void {
    this.count += 1;
    this.last = performance.now();
    this.onBeat();
  }
}
