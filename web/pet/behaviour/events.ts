// Plays the game's events on the island.

import type { PageEvent } from "../../bridge";
import type { PetView } from "../../generated/types";
import { ascension, CEREMONY, golden } from "../drawing/effects";
import type { Scene } from "./director";

/** A short burst over the main hall. Grades run from 1 to 6. */
function goldenLight(scene: Scene, grade: number): void {
  scene.play(golden(grade));
}

/** An event's view arrives just before it, and waits for the next beat: the scene is still as it was. */
export function enact(scene: Scene, event: PageEvent): void {
  switch (event.type) {
    case "broke_through":
      scene.react(event.disciple, "breakthrough");
      break;
    case "ascended": {
      const { id, look, grade, element } = event.who;
      scene.play(ascension(id, { ...look, grade, element }, scene.actor(id)));
      break;
    }
    case "crit_struck":
      goldenLight(scene, event.grade + 1);
      break;
    case "gate_opened":
      goldenLight(scene, 4);
      break;
    case "ceremony_held":
      scene.play(CEREMONY);
      break;
  }
}

/** Whoever has just been sent on an expedition sets off at a run. */
export function seeOff(scene: Scene, { disciples }: PetView): void {
  for (const { id, pose } of disciples)
    if (pose === "set_out" && scene.actor(id)?.disciple.pose !== pose) scene.react(id, pose);
}
