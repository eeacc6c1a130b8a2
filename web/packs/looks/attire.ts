// Keeps the drawings of what the companions wear from packs, and of nothing else. With none worn it loads nothing.

import { type Lent, lend } from "../../art/figure/skin";
import type { Attire } from "../../generated/types";

interface Piece {
  /** Part of the key under which a picture of its wearer is kept. */
  number: number;
  loaded: Promise<Omit<Lent, "key">>;
}

/** By slot and art, so that a piece is cut again only if its author has changed it. */
let pieces = new Map<string, Piece>();
let lastNumber = 0;

const things = () => import("./things");

function loaders({ companion, head, robe, back }: Attire): [string, object | null, () => Piece["loaded"]][] {
  return [
    [
      "skin",
      companion,
      async () => ({ skin: companion && (await (await import("./bodies")).loadSkin(companion)) }),
    ],
    ["head", head, async () => ({ head: head && (await (await things()).headDrawing(head)) })],
    ["robe", robe, async () => ({ robe: robe && (await (await things()).robeDrawing(robe)) })],
    ["back", back, async () => ({ back: back && (await (await things()).backDrawing(back)) })],
  ];
}

/** Resolves once figures are drawn in this attire, or a later call has taken over. */
export async function wearAttire(attire: readonly Attire[]): Promise<void> {
  const [before, wanted] = [pieces, new Map<string, Piece>()];
  pieces = wanted;
  const everyone = attire.map(async (each): Promise<[number, Lent]> => {
    const worn = loaders(each).flatMap(([slot, art, load]) => {
      if (!art) return [];
      const name = slot + JSON.stringify(art);
      const piece = wanted.get(name) ?? before.get(name) ?? { number: ++lastNumber, loaded: load() };
      wanted.set(name, piece);
      return piece;
    });
    const key = `pack ${worn.map(({ number }) => number)}`;
    return [each.who, Object.assign({ key }, ...(await Promise.all(worn.map(({ loaded }) => loaded))))];
  });
  const borrowed = await Promise.all(everyone);
  if (pieces === wanted) lend(new Map(borrowed));
}
