// Runs an request whose answer is a sentence for the player, and shows that or the refusal.

import { ask } from "../bridge";
import type { ExportCards, ExportRecord, ExportSave, RestoreBackup } from "../generated/types";
import { toast } from "./toast";

type Telling = ExportCards | ExportRecord | ExportSave | RestoreBackup;

export async function runRequest(request: Telling): Promise<void> {
  const { answer, refusal } = await ask(request);
  if (refusal) toast(refusal, "refusal");
  else if (answer) toast(answer);
}
