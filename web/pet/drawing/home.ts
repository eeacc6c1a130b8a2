// The halls, the sign, the decorations and the outfits that the pet shows. Their drawings are fetched after the
// island is up, and only those on show.

import { loadOutfit } from "../../art/figure/outfit";
import { type Light, lit } from "../../art/island/light";
import type { HomePart } from "../../art/keepsakes/home";
import type { PetView } from "../../generated/types";
import { still } from "./pictures";
import type { Sprite } from "./sprites";

let wanted = "";
let parts: HomePart[] = [];

/** Fetches whatever this view adds to the last, and then calls `onLoaded`. */
export async function followHome({ home, disciples }: PetView, onLoaded: () => void): Promise<void> {
  const dressed = disciples.map(({ look }) => look).filter(({ outfit }) => outfit);
  const key = JSON.stringify([home, dressed]);
  if (key === wanted) return;
  wanted = key;
  const { homeParts } = await import("../../art/keepsakes/home");
  const [loaded] = await Promise.all([homeParts(home), ...dressed.map(loadOutfit)]);
  if (key !== wanted) return;
  parts = loaded;
  onLoaded();
}

export function homeSprites(light: Light): Sprite[] {
  return parts.map(({ key, box, drawing, depth }) => ({
    picture: still(`${key} ${light}`, box, () => lit(light, drawing)),
    x: 0,
    y: 0,
    depth,
  }));
}
