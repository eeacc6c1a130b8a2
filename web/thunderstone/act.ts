// Sends a move, with the sound that goes with it.

import type { Command, GameEvent } from "../generated/types";
import { play, type SoundName } from "../ui/sound";
import { runCommand } from "../ui/useCommand";

export async function act(command: Command, sound: SoundName = "click"): Promise<GameEvent[] | null> {
  const events = await runCommand(command);
  const ended = events?.find((event) => event.type === "delve_ended");
  if (ended) play(ended.outcome === "won" ? "fanfare" : "defeat");
  else play(events ? sound : "refuse");
  return events;
}
