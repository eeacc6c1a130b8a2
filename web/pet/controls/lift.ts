// Lifting a disciple: they dangle from the pointer until they are dropped on a place, outside, or nowhere.

import { shell, surroundings } from "../../bridge";
import type { PetDisciple } from "../../generated/types";
import type { Director } from "../behaviour/director";
import type { Point } from "../drawing/effects";
import { silence } from "../drawing/speech";
import { ORIGIN } from "../drawing/sprites";
import { DropPlaces } from "./dropPlaces";
import type { Hand } from "./hand";

/** The grip stays within this part of the window, so that the whole figure shows. */
const REACH = { left: 34, right: 346, top: 22, bottom: 228 };
/** No place is chosen this near to where the lift began, so that a slip of the hand changes no duty. */
const SLIP = 28;

function isOutside({ x, y }: Point): boolean {
  return x < 0 || y < 0 || x >= innerWidth || y >= innerHeight;
}

/** Follows the pointer from `start` until the button is released. */
export function lift(
  { id, companion }: PetDisciple,
  start: PointerEvent,
  director: Director,
  hand: Hand,
): void {
  const places = new DropPlaces(id);
  const lifted = new AbortController();
  let pointer = { x: start.clientX, y: start.clientY };
  let carried = false;

  function follow({ clientX: x, clientY: y }: PointerEvent): void {
    pointer = { x, y };
    carried ||= Math.hypot(x - start.clientX, y - start.clientY) > SLIP;
    places.point(carried ? pointer : null);
    director.hold(id, {
      x: Math.min(Math.max(x, REACH.left), REACH.right) - ORIGIN.x,
      y: Math.min(Math.max(y, REACH.top), REACH.bottom) - ORIGIN.y,
    });
  }

  function letGo(dropped: boolean): void {
    const { command } = places;
    lifted.abort();
    places.close();
    delete document.documentElement.dataset.lifting;
    const flight = director.release();
    const leaving = dropped && companion && surroundings().can_roam && isOutside(pointer);
    if (leaving) shell({ type: "roam", disciple: id, dropped: true });
    else hand.putDown(id, flight);
    if (dropped && command) void hand.order(command);
  }

  const until = { signal: lifted.signal };
  // If the release went elsewhere, as when the pet was hidden meanwhile, the next move comes with no button.
  addEventListener("pointermove", (event) => (event.buttons & 1 ? follow(event) : letGo(false)), until);
  addEventListener("pointerup", () => letGo(true), until);
  addEventListener("pointercancel", () => letGo(false), until);
  document.addEventListener("visibilitychange", () => letGo(false), until);
  document.documentElement.dataset.lifting = "true";
  silence();
  follow(start);
}
