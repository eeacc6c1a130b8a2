// The collection, for as long as the player is looking at the island.

import { useEffect, useState } from "react";
import { useView } from "../bridge/react";
import type { CollectionView } from "../generated/types";
import { runCommand } from "../ui";

/** Tells the game at once that what is new has been seen, but keeps it marked until the screen is left. */
export function useCollection(): CollectionView | null {
  const view = useView("keepsakes");
  const [fresh, setFresh] = useState<string[]>([]);
  useEffect(() => {
    const unseen = view?.cards.filter((card) => card.new).map(({ id }) => id) ?? [];
    if (unseen.length === 0) return;
    setFresh((known) => [...known, ...unseen]);
    void runCommand({ type: "see_keepsakes" });
  }, [view]);
  return view && { ...view, cards: view.cards.map((card) => ({ ...card, new: fresh.includes(card.id) })) };
}
