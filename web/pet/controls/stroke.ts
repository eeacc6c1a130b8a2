// Tells stroking, which is rubbing to and fro with no button down, from a pointer that is only passing.

/** A rub is at least this many CSS pixels long, and the next must follow within this time. */
const SHORTEST_RUB = 7;
const LONGEST_PAUSE_MS = 700;
const TURNS = 3;

export class Rubbing {
  /** The furthest point of the present rub. */
  private furthest: number | undefined;
  private direction = 0;
  private turns = 0;
  private turnedAt = 0;

  /** True each time that the pointer turns back, once it is stroking. */
  move(x: number, time: number): boolean {
    this.furthest ??= x;
    const moved = x - this.furthest;
    if (Math.sign(moved) === this.direction) this.furthest = x;
    else if (Math.abs(moved) >= SHORTEST_RUB) {
      this.turns = time - this.turnedAt > LONGEST_PAUSE_MS ? 0 : this.turns + 1;
      [this.furthest, this.direction, this.turnedAt] = [x, Math.sign(moved), time];
      return this.turns >= TURNS;
    }
    return false;
  }
}
