// What a disciple is seen doing when nothing else is going on.

import type { Pose } from "../../art/disciple";
import { cycle } from "../../art/draw";
import type { Light } from "../../art/island/light";
import type { PetDisciple } from "../../generated/types";

type Temperament = PetDisciple["temperament"];

/** How a companion who has ascended, and so has no duty, passes the time. */
const PASTIMES: Record<Temperament, [Pose, ...Pose[]]> = {
  steady: ["sweep", "tea", "read"],
  eager: ["practise", "idle_eager", "forge"],
  dreamy: ["idle_dreamy", "read", "cauldron"],
  proud: ["idle_proud", "practise", "tea"],
  playful: ["idle_playful", "cauldron", "sweep"],
  gentle: ["garden", "idle_gentle", "tea"],
};
/** A pastime lasts for this many scenes. */
const PASTIME_SCENES = 9;

export function usualPose({ id, pose, temperament }: PetDisciple, scene: number): Pose {
  return pose ?? cycle(PASTIMES[temperament], Math.floor((scene + 3 * id) / PASTIME_SCENES));
}

/** Whether they keep to their duty through every scene. A companion comes out even from meditation. */
export function isAbsorbed({ pose, companion }: PetDisciple): boolean {
  return pose === "set_out" || (pose === "meditate" && !companion);
}

export function lightAt(hour: number): Light {
  return hour >= 6 && hour < 19 ? "day" : "night";
}
