// Installs a pack, and keeps what the player must read about it until they have.

import { create } from "zustand";
import { ask } from "../bridge";
import type { InstallPack, PackReport } from "../generated/types";
import { goTo } from "../panel/place";
import { toast } from "../ui";

export const useReports = create<{ unread: PackReport[] }>(() => ({ unread: [] }));

export async function install(source: InstallPack["source"]): Promise<void> {
  const { answer, refusal } = await ask({ type: "install_pack", source });
  if (refusal) toast(refusal, "refusal");
  if (!answer) return;
  if (answer.told && !answer.notes.length) toast(answer.told);
  else useReports.setState(({ unread }) => ({ unread: [...unread, answer] }));
}

/** The shell holds the file's path, and has told the panel that one is waiting. */
export function installDropped(): void {
  goTo("settings", "packs.title");
  void install("dropped");
}

export function closeReport(): void {
  useReports.setState(({ unread }) => ({ unread: unread.slice(1) }));
}
