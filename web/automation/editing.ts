// Small edits to what the player is arranging or typing.

import type { AmountEntry } from "../generated/types";

const PERCENTS = [1, 5, 10, 25, 50, 75, 100];

/** A copy of the list in which the entry at `index` is swapped with the one at `index + by`. */
export function moved<T>(list: readonly T[], index: number, by: -1 | 1): T[] {
  const copy = [...list];
  copy.splice(Math.max(0, index + by), 0, ...copy.splice(index, 1));
  return copy;
}

export function replaced<T>(list: readonly T[], index: number, ...entries: T[]): T[] {
  return [...list.slice(0, index), ...entries, ...list.slice(index + 1)];
}

/** The text of the number for the core to read, or null if the digits are not a number. */
export function decimalOf({ digits, exponent }: AmountEntry): string | null {
  const plain = digits.normalize("NFKC").replace(/\s|,(?=\d{3}(\D|$))/g, "");
  const [, mantissa, typed] = /^(-?(?:\d+\.?\d*|\.\d+))(?:e\+?(\d{1,6}))?$/i.exec(plain) ?? [];
  return mantissa ? `${mantissa}e${exponent + Number(typed ?? 0)}` : null;
}

/** The shares to choose from: the usual ones, and the current one if a pasted rule has an unusual value. */
export function shareOptions(current: number) {
  return [...new Set([...PERCENTS, current])]
    .sort((a, b) => a - b)
    .map((value) => ({ value, label: `${value}%` }));
}
