// Shows when a goal will be done. The core computes this in slices, and each view names the next slice to ask
// for.

import { useEffect, useState } from "react";
import { useView } from "../bridge/react";

/** `draft` is a goal that the player is considering. Without one, the current goal is forecast. */
export function GoalForecast({ draft }: { draft: { item?: string; count?: number } }) {
  const [slice, setSlice] = useState<number | null>(null);
  const view = useView("goal_forecast", { ...draft, slice });
  const next = view?.next_slice ?? null;
  useEffect(() => {
    if (next !== null) setSlice(next);
  }, [next]);
  return (
    <b data-testid="forecast" aria-busy={!view || next !== null}>
      {view?.finish}
    </b>
  );
}
