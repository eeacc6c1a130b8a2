// The sound of a pat, on the pet and in the panel.

import { play } from "../ui/sound";

/** Each disciple has a note of their own, on the five-note scale. */
export function playPat(disciple: number): void {
  play("pat", [5 / 3, 1, 9 / 8, 5 / 4, 3 / 2][disciple % 5]);
}
