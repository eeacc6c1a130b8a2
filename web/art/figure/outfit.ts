// The keepsakes that a figure wears. Their drawings are loaded on demand, so a page pays only for those it shows.

import type { Look, Robe } from "./look";

const ACCESSORIES = new Map<string, string>();
const ROBES = new Map<string, Robe>();

export interface Worn {
  /** Centred on the head, in front of the hair. */
  head: string | undefined;
  /** Behind the body, with the feet at the origin. */
  back: string | undefined;
  robe: Robe | undefined;
}

/** What `loadOutfit` has not yet fetched is left off. */
export function wornBy({ outfit }: Look): Worn {
  return {
    head: ACCESSORIES.get(outfit?.head ?? ""),
    back: ACCESSORIES.get(outfit?.back ?? ""),
    robe: ROBES.get(outfit?.robe ?? ""),
  };
}

/** Names what `wornBy` gives now, for the key under which a picture is kept. */
export function outfitKey({ outfit }: Look): string {
  return [outfit?.head, outfit?.robe, outfit?.back]
    .filter((id) => id && (ACCESSORIES.has(id) || ROBES.has(id)))
    .join();
}

/** Await this before drawing a figure who may be dressed. It fetches nothing for one who is not. */
export async function loadOutfit({ outfit }: Look): Promise<void> {
  if (!outfit?.head && !outfit?.robe && !outfit?.back) return;
  const { keepsakeDrawing, robeDrawing } = await import("../keepsakes");
  for (const id of [outfit.head, outfit.back]) if (id) ACCESSORIES.set(id, await keepsakeDrawing(id));
  if (outfit.robe) ROBES.set(outfit.robe, await robeDrawing(outfit.robe));
}
