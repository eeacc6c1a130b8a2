// Whose halls are on show: the sect's own, or a pocket world's. The map and the scroll ask this where to send
// a command, and where a click leads.

import { createContext, useContext } from "react";
import type { GameEvent, OrderInTrial } from "../generated/types";
import { goTo } from "../panel/place";
import { runCommand } from "../ui";

export interface Venue {
  /** False in a pocket world, which has no echoes, no formula and no graph of production. */
  isHome: boolean;
  gainScreen: "hall_gain" | "trial_gain";
  callScreen: "hall_call" | "trial_call";
  showHall: (hall: string) => void;
  showDisciple: (disciple: number) => void;
}

export const VenueContext = createContext<Venue>({
  isHome: true,
  gainScreen: "hall_gain",
  callScreen: "hall_call",
  showHall: (hall) => goTo("halls", hall),
  showDisciple: (disciple) => goTo("disciples", String(disciple)),
});

/** As `runCommand`, for one of the commands that both venues take. */
export function runAt(venue: Venue, order: OrderInTrial["order"]): Promise<GameEvent[] | null> {
  return venue.isHome ? runCommand(order) : runCommand({ type: "order_in_trial", order });
}

export function useVenue(): Venue {
  return useContext(VenueContext);
}
