// Asks the shell to change settings. They come back through `useSettings`.

import { shell } from "../bridge";
import type { Settings } from "../generated/types";

export function changeSettings(changes: Partial<Settings>): void {
  shell({ type: "change_settings", changes });
}
