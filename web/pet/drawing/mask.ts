// Keeps the window's mask (its shape) around what the page shows. The shell adds the sprites. Outside the mask
// nothing is painted, and clicks pass through.

import type { Box } from "../../art/draw";
import { shell } from "../../bridge";
import { roundedRects } from "./outline";

/** Room for the paper rim. An element with parts that stick out further says so in `data-reach`. */
const RIM = 4;

let sent = "";
let pending = false;

// The mask follows an element's rounded corners, because without a compositor any unpainted part of the mask
// is visible.
function around(solid: HTMLElement): Box[] {
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = solid;
  const reach = Number(solid.dataset.reach ?? RIM);
  const radius = Number.parseFloat(getComputedStyle(solid).borderTopLeftRadius) + reach;
  return roundedRects(
    [offsetLeft - reach, offsetTop - reach, offsetWidth + 2 * reach, offsetHeight + 2 * reach],
    radius,
  );
}

function sendMask(): void {
  pending = false;
  const solids = [...document.querySelectorAll<HTMLElement>(".solid:not([hidden])")];
  const rects = solids.filter((solid) => solid.offsetWidth > 0).flatMap(around);
  const signature = rects.join();
  if (signature === sent) return;
  sent = signature;
  shell({ type: "set_mask", rects: rects.map((rect) => [...rect]) });
}

/** Call after a `.solid` element has moved or changed size. */
export function refreshMask(): void {
  if (!pending) queueMicrotask(sendMask);
  pending = true;
}

export function setShown(solid: HTMLElement, shown: boolean): void {
  if (solid.hidden !== shown) return;
  solid.hidden = !shown;
  refreshMask();
}
