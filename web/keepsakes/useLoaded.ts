// Drawings that are fetched on demand, as React state.

import { useEffect, useState } from "react";
import type { Look } from "../art/disciple";
import { loadOutfit } from "../art/figure/outfit";
import { useAttire } from "../packs/looks/useAttire";

/** What `load` gives, fetched again whenever `key` changes. The last result stays until the next arrives. */
export function useLoaded<T>(key: string, load: () => Promise<T>): T | undefined {
  const [loaded, setLoaded] = useState<T>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: `key` stands for whatever `load` reads
  useEffect(() => {
    let wanted = true;
    void load().then((value) => wanted && setLoaded(value));
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded;
}

/** Renders the component again once what the figure wears can be drawn. */
export function useOutfit(look: Look): void {
  useAttire(look);
  const key = look.outfit ? JSON.stringify(look.outfit) : "";
  useLoaded(key, () => loadOutfit(look).then(() => key || undefined));
}
