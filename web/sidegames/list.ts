// The side games, one line each. The main panel's bottom bar and the pet both offer them.

import type { MessageKey } from "../generated/types";

/** `id` names its window and its icon. */
export const SIDE_GAMES: readonly { id: string; label: MessageKey }[] = [
  { id: "dice", label: "tab.dice" },
  { id: "thunderstone", label: "tab.thunderstone" },
];
