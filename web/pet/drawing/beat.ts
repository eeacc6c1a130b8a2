// The beat is the single timer on which both sprites and text change, so that they share one repaint.

/** A repaint costs about the same however little changes, so this sets the pet's whole cost. */
export const BEAT_MS = 800;
/** The disciples' routine repeats after this many beats, which is a little over three minutes. */
export const ROUND = 240;

export class Beat {
  count = 0;
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly onBeat: () => void) {}

  get running(): boolean {
    return this.timer !== undefined;
  }

  start(): void {
    this.timer ??= setInterval(() => {
      this.count += 1;
      this.onBeat();
    }, BEAT_MS);
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }
}

/** Picks the value to show now from a series spaced one beat apart, whose first is `age` milliseconds old. */
export function due<T>(first: T, later: T[], age: number): T {
  return [first, ...later].slice(0, 1 + Math.floor(age / BEAT_MS)).at(-1) ?? first;
}
