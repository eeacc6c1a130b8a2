// The short messages that pass over the window: refusals, and good news.

import { create } from "zustand";

export interface Toast {
  text: string;
  tone: "refusal" | "news";
}

export const TOAST_MS = 4500;
export const MOST_TOASTS = 3;

export const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));

/** Saying the same thing again keeps it up for longer instead of stacking it. */
export function toast(text: string, tone: Toast["tone"] = "news"): void {
  const added = { text, tone };
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter((shown) => shown.text !== text), added].slice(-MOST_TOASTS),
  }));
  setTimeout(
    () => useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((shown) => shown !== added) })),
    TOAST_MS,
  );
}
