// Moving a hall: it is lifted by a drag or a button, carried across the mountains, and set down on a plot.

import { type PointerEvent as ReactPointerEvent, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useKeyDown } from "../ui";
import { play } from "../ui/sound";
import { runAt, useVenue } from "./venue";

const DRAG_AFTER_PX = 10;

export type Move = ReturnType<typeof useMove>;

/** The value of `data-<name>` of what lies under the pointer. */
function under(event: PointerEvent, name: "plot" | "mountain"): string | null {
  const found = document
    .elementFromPoint(event.clientX, event.clientY)
    ?.closest<HTMLElement>(`[data-${name}]`);
  return found?.dataset[name] ?? null;
}

export function useMove() {
  const venue = useVenue();
  const [hall, setHall] = useState<string | null>(null);
  const [mountain, visit] = useState<number | null>(null);
  /** The drawing that follows a drag. It is placed directly, so that a drag renders nothing. */
  const ghost = useRef<HTMLDivElement>(null);
  const drag = useRef<AbortController>(null);

  const opener = useRef<Element>(null);

  const finish = () => {
    drag.current?.abort();
    setHall(null);
    visit(null);
  };
  const cancel = () => {
    finish();
    if (opener.current instanceof HTMLElement) opener.current.focus();
  };
  const lift = (id: string) => {
    opener.current = document.activeElement;
    venue.showHall(id);
    setHall(id);
  };
  const setDown = async (id: string, plot: string) => {
    flushSync(finish); // Done first, or the reply would wait for every plot's gain to be previewed again.
    if ((await runAt(venue, { type: "move_hall", hall: id, plot }))?.length) play("knock");
  };

  const press = (id: string, start: ReactPointerEvent) => {
    if (start.button !== 0) return;
    drag.current?.abort();
    drag.current = new AbortController();
    const { signal } = drag.current;
    let lifted = false;
    const follow = (event: PointerEvent) => {
      if (!lifted && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < DRAG_AFTER_PX)
        return;
      if (!lifted) lift(id);
      lifted = true;
      const style = { display: "block", left: `${event.clientX}px`, top: `${event.clientY}px` };
      if (ghost.current) Object.assign(ghost.current.style, style);
      const realm = under(event, "mountain");
      if (realm !== null) visit(Number(realm));
    };
    const release = (event: PointerEvent) => {
      drag.current?.abort();
      ghost.current?.style.removeProperty("display");
      if (!lifted) return;
      const plot = under(event, "plot");
      // If it is dropped on a mountain's button, the hall stays lifted until a plot is clicked.
      if (plot !== null) void setDown(id, plot);
      else if (under(event, "mountain") === null) cancel();
    };
    window.addEventListener("pointermove", follow, { signal });
    window.addEventListener("pointerup", release, { signal });
    window.addEventListener("pointercancel", cancel, { signal });
  };

  useEffect(() => () => drag.current?.abort(), []);
  useKeyDown(hall === null ? null : document, (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    cancel();
  });

  return { hall, mountain, ghost, visit, lift, press, setDown, cancel };
}
