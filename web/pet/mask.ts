// Keeps the window's shape to what is drawn: clicks pass through the rest, and nothing is painted there.

import type { Box } from "../art/draw";
import { shell } from "../bridge";

/** Room around a card or a bubble for its rim, its tail and its bounce. */
const MARGIN = 9;

let scene: Box[] = [];
let sent = "";
let pending = false;

function around(solid: HTMLElement): Box {
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = solid;
  return [offsetLeft - MARGIN, offsetTop - MARGIN, offsetWidth + 2 * MARGIN, offsetHeight + 2 * MARGIN];
}

function sendMask(): void {
  pending = false;
  const solids = [...document.querySelectorAll<HTMLElement>(".solid:not([hidden])")];
  const rects = [...scene, ...solids.map(around)];
  const signature = rects.join();
  if (scene.length === 0 || signature === sent) return;
  sent = signature;
  shell({ type: "set_mask", rects: rects.map((rect) => [...rect]) });
}

/** Call after a `.solid` element has moved or changed size. */
export function refreshMask(): void {
  if (!pending) queueMicrotask(sendMask);
  pending = true;
}

export function maskScene(rects: Box[]): void {
  scene = rects;
  refreshMask();
}

export function setShown(solid: HTMLElement, shown: boolean): void {
  if (solid.hidden !== shown) return;
  solid.hidden = !shown;
  refreshMask();
}
