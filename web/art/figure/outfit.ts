// The keepsakes that a figure wears. Their drawings are loaded on demand, so a page pays only for those it shows.

import type { Look, Robe } from "./look";

const ACCESSORIES = new Map<string, string>();
const ROBES = new Map<string, Robe>();

/** What one figure wears from packs, over its own keepsakes. */
export interface Borrowed {
  /** Differs whenever the drawings do. */
  key: string;
  head?: string | null;
  back?: string | null;
  robe?: Robe | null;
}

let borrowed: ReadonlyMap<number, Borrowed> = new Map();

export function lendClothes(byWearer: ReadonlyMap<number, Borrowed>): void {
  borrowed = byWearer;
}

export function borrowedKey({ who }: Look): string | undefined {
  return borrowed.get(who ?? -1)?.key;
}

export interface Worn {
  /** Centred on the head, in front of the hair. */
  head: string | undefined;
  /** Its id, if it is a keepsake. */
  headId: string | null | undefined;
  /** Behind the body, with the feet at the origin. */
  back: string | undefined;
  robe: Robe | undefined;
}

/** What `loadOutfit` has not yet fetched is left off. */
export function wornBy({ outfit, who }: Look): Worn {
  const over = borrowed.get(who ?? -1);
  return {
    head: over?.head ?? ACCESSORIES.get(outfit?.head ?? ""),
    headId: over?.head ? null : outfit?.head,
    back: over?.back ?? ACCESSORIES.get(outfit?.back ?? ""),
    robe: over?.robe ?? ROBES.get(outfit?.robe ?? ""),
  };
}

/** Names what `wornBy` gives now, for the key under which a picture is kept. */
export function outfitKey(look: Look): string {
  const { outfit } = look;
  return [outfit?.head, outfit?.robe, outfit?.back]
    .filter((id) => id && (ACCESSORIES.has(id) || ROBES.has(id)))
    .concat(borrowedKey(look) ?? [])
    .join();
}

/** Await this before drawing a figure who may be dressed. It fetches nothing for one who is not. */
export async function loadOutfit({ outfit }: Look): Promise<void> {
  if (!outfit?.head && !outfit?.robe && !outfit?.back) return;
  const { keepsakeDrawing, robeDrawing } = await import("../keepsakes");
  for (const id of [outfit.head, outfit.back]) if (id) ACCESSORIES.set(id, await keepsakeDrawing(id));
  if (outfit.robe) ROBES.set(outfit.robe, await robeDrawing(outfit.robe));
}
