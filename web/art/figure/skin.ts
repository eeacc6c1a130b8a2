// Whole looks, which are worn in place of the game's own figure. `web/packs/looks/` makes them.

import type { Look } from "./look";
import { type Borrowed, lendClothes } from "./outfit";
import { POSES, type Pose, type PoseArt } from "./poses";

export interface Skin {
  pose(pose: Pose): PoseArt;
  /** A drawing that fills `BUST`. */
  portrait(look: Look): string;
  /** Round the body in this pose, with its feet at the origin. */
  outline(pose: Pose): readonly (readonly [x: number, y: number])[];
}

export interface Lent extends Borrowed {
  skin?: Skin | null;
}

let lent: ReadonlyMap<number, Lent> = new Map();

/** Replaces all that is worn from packs. It is listed by the wearer's id. */
export function lend(everything: ReadonlyMap<number, Lent>): void {
  lent = everything;
  lendClothes(everything);
}

export function skinOf({ who }: Look): Skin | undefined {
  return lent.get(who ?? -1)?.skin ?? undefined;
}

/** How this figure plays the pose. */
export function poseOf(look: Look, pose: Pose): PoseArt {
  return skinOf(look)?.pose(pose) ?? POSES[pose];
}
