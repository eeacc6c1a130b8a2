// Picks a type size for a line without measuring it, which would force a layout on every beat.

/** Wide enough for the digits and letters of the game's font, in ems. */
const NARROW = 0.6;
const FIRST_WIDE_CHARACTER = 0x2e80;

/** The largest size up to `largest`, in half pixels, at which `text` fits in `width` pixels. */
export function fittingSize(text: string, width: number, largest: number): number {
  let ems = 0;
  for (const character of text) ems += character.charCodeAt(0) >= FIRST_WIDE_CHARACTER ? 1 : NARROW;
  return Math.min(largest, Math.floor((2 * width) / ems) / 2);
}
