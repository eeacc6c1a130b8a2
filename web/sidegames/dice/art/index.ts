// The gambling den's wall, its chip, and the picture of each upgrade and blessing.

import { sideGameArt } from "../../art";

export function diceArt(name: string): string {
  return sideGameArt("dice", name);
}
