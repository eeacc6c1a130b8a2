// The short messages that pass over the window: at most one refusal and one piece of news at a time.

import { create } from "zustand";

export interface Toast {
  text: string;
  tone: "refusal" | "news";
}

export const TOAST_MS = 4500;
/** The least time for which a headline shows before the next replaces it. */
export const TURN_MS = 2200;
export const MOST_WAITING = 4;

export const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));

let waiting: string[] = [];
let turn: ReturnType<typeof setTimeout> | undefined;

/** Shows a response to the player at once, replacing the last toast of the same tone. */
export function toast(text: string, tone: Toast["tone"] = "news"): void {
  const added = { text, tone };
  useToasts.setState(({ toasts }) => ({ toasts: [...toasts.filter((shown) => shown.tone !== tone), added] }));
  setTimeout(
    () => useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((shown) => shown !== added) })),
    TOAST_MS,
  );
  if (tone !== "news") return;
  clearTimeout(turn);
  turn = setTimeout(passTurn, TURN_MS);
}

/** Queues a headline that the player did not cause. If too many are waiting, the oldest are dropped. */
export function queueNews(text: string): void {
  waiting = [...waiting.filter((other) => other !== text), text].slice(-MOST_WAITING);
  if (turn === undefined) passTurn();
}

export function clearToasts(): void {
  waiting = [];
  useToasts.setState({ toasts: [] });
}

function passTurn(): void {
  turn = undefined;
  const next = waiting.shift();
  if (next !== undefined) toast(next);
}
