// The keyboard: single-key shortcuts, and arrows that move over the table as it is laid out.

import { useKeyDown } from "../../ui";

/** Binds keys by `KeyboardEvent.code`, so that they work while a Chinese input method is on. */
export function useShortcuts(actions: Record<string, () => unknown>): void {
  useKeyDown(window, (event) => {
    const action = actions[event.code.replace("Numpad", "Digit")];
    const modified = event.altKey || ((event.ctrlKey || event.metaKey) && event.code !== "KeyZ");
    const held = event.repeat && !event.code.startsWith("Arrow");
    if (!action || modified || held || document.querySelector("dialog[open], input:focus")) return;
    event.preventDefault();
    action();
  });
}

export function focusFirst(row: string): void {
  document.querySelector<HTMLElement>(`[data-row="${row}"] li button`)?.focus();
}

function middle(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Focuses the nearest button in a direction, preferring those in line with the present one. */
export function moveFocus(dx: number, dy: number): void {
  const from = document.activeElement;
  if (!from?.closest("[data-row]")) {
    focusFirst("village");
    return;
  }
  const [x, y] = middle(from);
  const ahead = [...document.querySelectorAll<HTMLElement>("[data-row] button:enabled")]
    .map((button) => {
      const [bx, by] = middle(button);
      const along = (bx - x) * dx + (by - y) * dy;
      const aside = Math.abs((bx - x) * dy + (by - y) * dx);
      return { button, along, distance: along + aside * (dx ? 4 : 1) };
    })
    .filter(({ along }) => along > 12);
  ahead.sort((a, b) => a.distance - b.distance)[0]?.button.focus();
}
