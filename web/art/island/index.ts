// The five islands, for the pet and for any page that shows one.

import { type Box, layers, svg } from "../draw";
import { DAO_ISLAND } from "./dao";
import { DIVINE_ISLAND } from "./divine";
import { IMMORTAL_ISLAND } from "./immortal";
import type { Island } from "./island";
import { type Light, lit } from "./light";
import { MORTAL_ISLAND } from "./mortal";
import { adornment, ORNAMENTS } from "./ornaments";
import { TRUE_DIVINE_ISLAND } from "./trueDivine";

const ISLANDS = [MORTAL_ISLAND, IMMORTAL_ISLAND, DIVINE_ISLAND, TRUE_DIVINE_ISLAND, DAO_ISLAND];

/** Holds any island with all its ornaments. */
export const ISLAND_BOX: Box = [-12, -26, 380, 310];

/** Realms count from 1. */
export function islandOf(realm: number): Island {
  return ISLANDS[realm - 1] ?? MORTAL_ISLAND;
}

/**
 * A still picture, 380 by 310, with no disciples and no scroll. `ornaments` holds one id for each heaven, and
 * `dressing` is the drawing of a season.
 */
export function islandSvg(
  realm: number,
  ornaments: readonly string[] = [],
  light: Light = "day",
  sky: string | null = null,
  dressing = "",
): string {
  const { draw, motions } = islandOf(realm);
  const moving = layers(...motions.map((motion) => motion.draw(0)));
  return svg(ISLAND_BOX, draw(light, sky) + lit(light, moving + dressing) + adornment(ornaments));
}

/** A square picture. */
export function ornamentSvg(id: string): string {
  return svg([-24, -24, 48, 48], ORNAMENTS[id]?.drawing ?? "");
}
