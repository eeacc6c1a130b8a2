// Writes to the page only what has changed, since every write costs a repaint.

import { prefersStillness } from "../../bridge/stillness";

export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The pet page has no #${id}`);
  return found as T;
}

export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function setAttribute(target: HTMLElement, name: string, value: string): void {
  if (target.getAttribute(name) !== value) target.setAttribute(name, value);
}

export function setVariable(target: HTMLElement, name: string, value: string | number): void {
  if (target.style.getPropertyValue(name) !== `${value}`) target.style.setProperty(name, `${value}`);
}

export { prefersStillness };

export function animate(target: HTMLElement, frames: PropertyIndexedKeyframes, duration: number): void {
  if (!prefersStillness()) target.animate(frames, { duration, easing: "ease-out" });
}
