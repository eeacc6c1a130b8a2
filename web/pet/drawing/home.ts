// The halls, the sign, the decorations, the outfits and a pack's island. Their drawings are fetched after the
// first view, and only those on show.

import { loadOutfit } from "../../art/figure/outfit";
import type { Island } from "../../art/island/island";
import { type Light, lit } from "../../art/island/light";
import { type HomePart, homeParts, packLand } from "../../art/keepsakes/home";
import type { PetView } from "../../generated/types";
import { wearAttire } from "../../packs/looks/attire";
import { still } from "./pictures";
import type { Sprite } from "./sprites";

let wanted = "";
let parts: HomePart[] = [];
let island: Island | null = null;
let waiting = false;

/** Fetches whatever this view adds to the last, and then calls `onLoaded`. */
export async function followHome({ home, disciples }: PetView, onLoaded: () => void): Promise<void> {
  const dressed = disciples.map(({ look }) => look).filter(({ outfit }) => outfit);
  const key = JSON.stringify([home, dressed]);
  if (key === wanted) return;
  if (!wanted) waiting = home.island !== null || home.attire.length > 0;
  wanted = key;
  const fetching = Promise.all([homeParts(home), packLand(home)]);
  const [loaded] = await Promise.all([fetching, wearAttire(home.attire), ...dressed.map(loadOutfit)]).finally(
    () => {
      if (key === wanted) waiting = false;
    },
  );
  if (key !== wanted) return;
  [parts, island] = loaded;
  onLoaded();
}

/** True at the start until what comes from packs is at hand, so that the game's own looks do not show first. */
export function awaitsPacks(): boolean {
  return waiting;
}

/** A pack's island, if one is on show. */
export function homeIsland(): Island | null {
  return island;
}

export function homeSprites(light: Light): Sprite[] {
  return parts.map(({ key, box, drawing, depth }) => ({
    picture: still(`${key} ${light}`, box, () => lit(light, drawing)),
    x: 0,
    y: 0,
    depth,
  }));
}
