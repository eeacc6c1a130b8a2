// Where the player is on the page of trials. It is kept outside the screen, so that it outlasts a change of tab.

import { create } from "zustand";
import type { Choices } from "../halls/HallScroll";

interface Visit extends Choices {
  /** True while the current pocket world is on show, and not the list. */
  inside: boolean;
  hall: string | null;
  /** The disciple whose post is being chosen. */
  disciple: number | null;
}

export const useVisit = create<Visit>(() => ({
  inside: false,
  hall: null,
  page: "levels",
  bulk: 1,
  disciple: null,
}));
