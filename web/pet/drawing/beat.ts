// The beat on which the pet's numbers change. A view foretells them, and the shell keeps the time.

export const BEAT_MS = 800;

/** Picks the value to show now from a series spaced one beat apart, whose first is `age` milliseconds old. */
export function due<T>(first: T, later: T[], age: number): T {
  return [first, ...later].slice(0, 1 + Math.floor(age / BEAT_MS)).at(-1) ?? first;
}
