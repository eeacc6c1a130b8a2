// Keeps the window's shape to what is drawn: clicks pass through the rest, and nothing is painted there.

import type { Box } from "../../art/draw";
import { shell } from "../../bridge";
import { roundedRects } from "./outline";

/** Room for the paper rim. An element with parts that stick out further says so in `data-reach`. */
const RIM = 4;

let spriteRects: Box[] = [];
let sent = "";
let pending = false;

// Without a compositor whatever the mask holds beyond the paint shows, so it follows the corners.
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
  const rects = [...spriteRects, ...solids.filter((solid) => solid.offsetWidth > 0).flatMap(around)];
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

export function maskSprites(rects: Box[]): void {
  spriteRects = rects;
  refreshMask();
}

export function setShown(solid: HTMLElement, shown: boolean): void {
  if (solid.hidden !== shown) return;
  solid.hidden = !shown;
  refreshMask();
}
