// Shows controls of class `hover-only` while the pointer is on the pet. Otherwise only the island and its
// scroll are seen.

import { refreshMask } from "../drawing/mask";
import { announce } from "../drawing/speech";

/**
 * The controls linger, because the pointer leaves the window in every gap of its shape, such as between the
 * island and a button.
 */
const LINGER_MS = 2500;

/**
 * Labels a button, and shows the label as a notice on hover. `title` would not do: Qt shows no tooltip for an
 * inactive window, and a black one for a transparent window.
 */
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
