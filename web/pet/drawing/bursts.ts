// Plays bursts: short, fast animations in response to the player or an event. The timer runs only while one
// is playing.

const FRAME_MS = 110;

export class Bursts<T> {
  private readonly playing = new Map<string, { what: T; frame: number; length: number }>();
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly onFrame: () => void) {}

  /** Starts a burst, replacing any of the same name, so that a flood of events does not queue up. */
  play(name: string, what: T, length: number): void {
    this.playing.set(name, { what, frame: 0, length });
    this.timer ??= setInterval(() => this.step(), FRAME_MS);
    this.onFrame();
  }

  get(name: string): { what: T; frame: number } | undefined {
    return this.playing.get(name);
  }

  all(): { what: T; frame: number }[] {
    return [...this.playing.values()];
  }

  private step(): void {
    for (const [name, burst] of this.playing) if (++burst.frame >= burst.length) this.playing.delete(name);
    if (this.playing.size === 0) {
      clearInterval(this.timer);
      this.timer = undefined;
    }
    this.onFrame();
  }
}
