// Sends a command to the game, and shows the reason when it is refused.

import { send } from "../bridge";
import type { Command, GameEvent } from "../generated/types";
import { toast } from "./toast";

/** Resolves to what happened, or to null after a refusal. */
export async function runCommand(command: Command): Promise<GameEvent[] | null> {
  const { refusal, events } = await send(command);
  if (refusal === null) return events;
  toast(refusal, "refusal");
  return null;
}
