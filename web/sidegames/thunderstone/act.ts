// Sends a move, with the sound that goes with it.

import type { Command, GameEvent } from "../../generated/types";
import { runCommand } from "../../ui/runCommand";
import { play, type SoundName } from "../../ui/sound";

export async function act(command: Command, sound: SoundName = "click"): Promise<GameEvent[] | null> {
  const events = await runCommand(command);
  const ended = events?.find((event) => event.type === "delve_ended");
  if (ended) play(ended.outcome === "won" ? "fanfare" : "defeat");
  else play(events ? sound : "refuse");
  return events;
}
