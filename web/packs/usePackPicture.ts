// A pack's picture, for as long as a component shows it.

import { useEffect, useState } from "react";
import { packPicture } from "./pictures";

/** Those on show, so that six copies of a card share one. */
const shown = new Map<string, { url: Promise<string | null>; users: number }>();

/** Null until it has come, and if it has gone. */
export function usePackPicture(key: string | null): string | null {
  const [got, setGot] = useState<{ key: string; url: string | null } | null>(null);
  useEffect(() => {
    if (!key) return;
    const entry = shown.get(key) ?? { url: packPicture(key), users: 0 };
    shown.set(key, entry);
    entry.users += 1;
    let wanted = true;
    void entry.url.then((url) => wanted && setGot({ key, url }));
    return () => {
      wanted = false;
      entry.users -= 1;
      if (!entry.users) shown.delete(key);
    };
  }, [key]);
  return got?.key === key ? got.url : null;
}
