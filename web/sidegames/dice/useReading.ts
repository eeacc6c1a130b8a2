// Whether the player has something open to read, so that the live nudge's clock can wait.

import { useSyncExternalStore } from "react";

function watch(onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
  return () => observer.disconnect();
}

export function useReading(): boolean {
  return useSyncExternalStore(watch, () => document.querySelector("dialog[open], [role=tooltip]") !== null);
}
