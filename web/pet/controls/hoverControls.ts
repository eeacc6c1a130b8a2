// Controls of class `hover-only` come out while the pointer is on the pet, so that at rest it is an island and a scroll.

import { refreshMask } from "../drawing/mask";
import { announce } from "../drawing/speech";

/** The pointer leaves the window in every gap of its shape, as on the way from the island to a button. */
const LINGER_MS = 2500;

/** Not by `title`: Qt shows no tooltip for an inactive window, and a black one for a transparent window. */
export function nameButton(button: HTMLElement, name: string): void {
  button.ariaLabel = name;
  button.onpointerenter = () => announce(name, "news");
}

export function watchPointer(): void {
  const root = document.documentElement;
  let leaving: ReturnType<typeof setTimeout> | undefined;
  const setHovered = (hovered: boolean) => {
    root.toggleAttribute("data-hovered", hovered);
    refreshMask();
  };
  root.onpointerenter = () => {
    clearTimeout(leaving);
    setHovered(true);
  };
  root.onpointerleave = () => {
    leaving = setTimeout(setHovered, LINGER_MS, false);
  };
}
