// F1 or "?" opens the handbook at what is on the screen, and from the handbook goes back there.

import { goTo, usePlace } from "../panel/place";
import { useKeyDown } from "../ui";

let cameFrom: string | undefined;

function onKey(event: KeyboardEvent) {
  const typing = (event.target as Element).matches("input:not([type=radio], [type=checkbox]), textarea");
  const asked = event.key === "F1" || ((event.key === "?" || event.key === "？") && !typing);
  const taken = event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey || event.repeat;
  if (!asked || taken || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  const { screen, picked } = usePlace.getState();
  if (screen === "handbook") {
    if (cameFrom) goTo(cameFrom);
  } else {
    cameFrom = screen;
    goTo("handbook", `@${screen}/${picked[screen] ?? ""}`);
  }
}

export function useHelpKey(): void {
  useKeyDown(window, onKey);
}
