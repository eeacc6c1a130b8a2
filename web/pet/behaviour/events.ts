// Plays the game's events on the island.

import type { PageEvent } from "../../bridge";
import type { PetView } from "../../generated/types";
import { ascension, CEREMONY, golden } from "../drawing/effects";
import type { Director } from "./director";

/** A short burst over the main hall. Grades run from 1 to 6. */
function goldenLight(director: Director, grade: number): void {
  director.play(golden(grade));
}

/**
 * The view that follows an event is drawn a moment later, so the island still shows what was there
 * before it.
 */
export function playEvent(director: Director, event: PageEvent): void {
  switch (event.type) {
    case "broke_through":
      director.react(event.disciple, "breakthrough");
      break;
    case "ascended": {
      const { id, look, grade, element } = event.who;
      director.play(ascension(id, { ...look, grade, element }, director.actor(id)));
      break;
    }
    case "crit_struck":
      goldenLight(director, event.grade + 1);
      break;
    case "gate_opened":
      goldenLight(director, 4);
      break;
    case "ceremony_held":
      director.play(CEREMONY);
      break;
  }
}

/** Whoever has just been sent on an expedition sets off at a run. */
export function seeOff(director: Director, { disciples }: PetView): void {
  for (const { id, pose } of disciples)
    if (pose === "set_out" && director.actor(id)?.disciple.pose !== pose) director.react(id, pose);
}
