// Follows what the companions wear from packs, for a page that is made with React.

import { useSyncExternalStore } from "react";
import type { Look } from "../../art/disciple";
import { borrowedKey } from "../../art/figure/outfit";
import { subscribe } from "../../bridge";
import { wearAttire } from "./attire";

const listeners = new Set<() => void>();
let following = false;
let worn: Promise<void> = Promise.resolve();

/** From the first figure on, for as long as the page lives, so that no later one shows its own look first. */
function onAttire(listener: () => void): () => void {
  if (!following)
    subscribe("attire", {}, ({ attire }) => {
      worn = wearAttire(attire).then(() => {
        for (const each of [...listeners]) each();
      });
    });
  following = true;
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Renders the component again when what this figure wears from packs has changed. */
export function useAttire(look: Look): void {
  useSyncExternalStore(onAttire, () => borrowedKey(look));
}

/** Resolves once the latest attire can be drawn. */
export function attireReady(): Promise<void> {
  return worn;
}
