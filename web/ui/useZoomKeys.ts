// Ctrl (or Command) with +, - or the wheel steps the panels' zoom, and with 0 makes it automatic again.

import { useLayoutEffect } from "react";
import { shell } from "../bridge";

/** One notch of a mouse wheel. A touchpad sends many smaller moves. */
const WHEEL_STEP = 50;

const step = (direction: "in" | "out") => shell({ type: "step_zoom", direction });

function onKey(event: KeyboardEvent) {
  // With Alt it is AltGr, which types characters.
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  if (event.key === "+" || event.key === "=") step("in");
  else if (event.key === "-" || event.key === "_") step("out");
  else if (event.key === "0" || event.code === "Digit0") {
    shell({ type: "change_settings", changes: { panel_zoom: "auto" } });
  } else return;
  event.preventDefault();
  event.stopPropagation();
}

export function useZoomKeys(): void {
  useLayoutEffect(() => {
    let turned = 0;
    const onWheel = (event: WheelEvent) => {
      if (!event.ctrlKey) return;
      // Or else the web engine zooms the page by itself, past what the window can hold.
      event.preventDefault();
      event.stopPropagation();
      turned += event.deltaY;
      if (Math.abs(turned) < WHEEL_STEP) return;
      step(turned < 0 ? "in" : "out");
      turned = 0;
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("keydown", onKey, { capture: true, signal });
    addEventListener("wheel", onWheel, { capture: true, passive: false, signal });
    return () => listening.abort();
  }, []);
}
