// Runs a request whose answer is a sentence for the player, and shows that or the refusal.

import { ask } from "../bridge";
import type { Answers, ShellRequest } from "../generated/types";
import { toast } from "./toast";

type AnsweredInText = { [T in keyof Answers]: Answers[T] extends string | null ? T : never }[keyof Answers];

export async function runRequest(request: Extract<ShellRequest, { type: AnsweredInText }>): Promise<void> {
  const { answer, refusal } = await ask(request);
  if (refusal) toast(refusal, "refusal");
  else if (answer) toast(answer);
}
