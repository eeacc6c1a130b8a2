// Hides the tabs and currencies that a new sect has not met yet, and tracks those that have just appeared.

import { useEffect, useRef } from "react";
import { send } from "../bridge";
import { usePlace } from "../panel/place";
import { tabOf } from "../panel/tabs";
import { play } from "../ui/sound";

export interface Veil {
  hides(id: string): boolean;
  /** True if it was hidden when this window opened, so it should appear with an animation. */
  lifted(id: string): boolean;
}

/** Opening a hidden screen directly reveals its tab for good. */
export function useVeil(veiled: readonly string[] | undefined): Veil {
  const current = usePlace(({ screen }) => tabOf(screen).id);
  const early = veiled?.includes(current);
  useEffect(() => {
    if (early) void send({ type: "see_screen", screen: current });
  }, [early, current]);

  const first = useRef(veiled);
  first.current ??= veiled;
  const count = veiled?.length;
  const last = useRef(count);
  useEffect(() => {
    if (count !== undefined && count < (last.current ?? 0)) play("chime");
    last.current = count;
  }, [count]);

  return {
    hides: (id) => !veiled || (id !== current && veiled.includes(id)),
    lifted: (id) => first.current?.includes(id) ?? false,
  };
}
