// Runs an errand on the save, and tells the player how it went.

import { ask } from "../bridge";
import type { ExportSave, ImportSave, RestoreBackup } from "../generated/types";
import { toast } from "../ui";

export async function report(errand: ExportSave | ImportSave | RestoreBackup): Promise<void> {
  const { answer, refusal } = await ask(errand);
  if (refusal) toast(refusal, "refusal");
  else if (answer) toast(answer);
}
