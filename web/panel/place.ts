// Where the player is in the panel: the screen on show, and what they last picked on each.

import { create } from "zustand";

interface Place {
  screen: string;
  picked: Record<string, string>;
}

export const usePlace = create<Place>(() => ({ screen: "halls", picked: {} }));

/** Shows a screen, with `subject` (a hall, an item, a disciple) picked on it if one is given. */
export function goTo(screen: string, subject?: string): void {
  usePlace.setState(({ picked }) => ({
    screen,
    picked: subject === undefined ? picked : { ...picked, [screen]: subject },
  }));
}

/** Picks `subject` on a screen without showing it. */
export function pick(screen: string, subject: string): void {
  usePlace.setState(({ picked }) => ({ picked: { ...picked, [screen]: subject } }));
}

export function usePicked(screen: string): string | null {
  return usePlace(({ picked }) => picked[screen] ?? null);
}

/** Shows a screen with nothing picked, so that it opens on whatever matters most there now. */
export function goAfresh(screen: string): void {
  usePlace.setState(({ picked: { [screen]: _, ...picked } }) => ({ screen, picked }));
}
