// Shortcuts: a key presses the button that names it in `data-key`.

import { useLayoutEffect } from "react";
import styles from "./DiceWindow.module.css";
import { hurry } from "./director";
import { useShow } from "./show";

function press(event: KeyboardEvent): void {
  const target = event.target as Element;
  if (
    event.ctrlKey ||
    event.altKey ||
    event.metaKey ||
    target.matches("input:not([type=radio]), select, option")
  )
    return;
  // Keys are matched by position, so that they work under any layout or input method.
  const key = event.code.replace(/^(Key|Digit|Numpad)/, "").toLowerCase();
  const dialog = document.querySelector("dialog[open]");
  if (key === "space" || key === "enter") {
    if (useShow.getState().busy && !dialog) {
      // The animation is over before the key would press the button that has the focus.
      event.preventDefault();
      if (!event.repeat) hurry();
      return;
    }
    // On a button that has the focus, these press that button.
    if (target.matches("button")) return;
  }
  const button = (dialog ?? document).querySelector<HTMLElement>(`[data-key~="${CSS.escape(key)}"]`);
  if (!button) return;
  event.preventDefault();
  if (!event.repeat) button.click();
}

/** A click leaves no focus behind, so that Space still means the main button afterwards. */
function dropFocus(event: MouseEvent): void {
  if (!(event.target as Element).closest("button") || (event.target as Element).closest("select")) return;
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur();
}

export function useKeys(): void {
  useLayoutEffect(() => {
    addEventListener("keydown", press);
    addEventListener("mousedown", dropFocus);
    return () => {
      removeEventListener("keydown", press);
      removeEventListener("mousedown", dropFocus);
    };
  }, []);
}

export function Key({ children }: { children: string | number }) {
  return (
    <span aria-hidden="true" className={styles.key}>
      {children}
    </span>
  );
}
