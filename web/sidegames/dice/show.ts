// What the window shows. It lags behind the game while a throw is being acted out.

import { create } from "zustand";
import type {
  DiceBorrowed,
  DiceLevelCleared,
  DiceLines,
  DicePalmed,
  DiceStep,
  DiceUpgraded,
  DiceView,
  MessageKey,
} from "../../generated/types";
import type { Mood } from "./art/dealer";

/** The die that the player has reached for: one in play to nudge, or a spare one to palm. */
export interface Reach {
  slot: number;
}

export interface Scene {
  /** Null until the first throw of a level. */
  faces: number[] | null;
  poised: boolean;
  rolls: number;
  borrowed: DiceBorrowed | null;
  palmed: DicePalmed | null;
  /** The calls that the last scored throw made. */
  made: string[];
  reaction: keyof DiceLines | null;
  /** The steps of the score that have been animated so far. */
  steps: DiceStep[];
  total: string | null;
  stamp: { title: string; note?: string } | null;
  cleared: DiceLevelCleared | null;
  upgraded: DiceUpgraded | null;
  /** What a win paid and unlocked. */
  spoils: string[];
  paid: boolean;
  dealer: { mood: Mood; line: MessageKey } | null;
}

export const EMPTY_SCENE: Scene = {
  faces: null,
  poised: false,
  rolls: 0,
  borrowed: null,
  palmed: null,
  made: [],
  reaction: null,
  steps: [],
  total: null,
  stamp: null,
  cleared: null,
  upgraded: null,
  spoils: [],
  paid: false,
  dealer: null,
};

interface Show extends Scene {
  view: DiceView | null;
  busy: boolean;
  /** An animation has just run to its end, so a press of the main button was still meant for Skip. */
  justEnded: boolean;
  atMenu: boolean;
  reach: Reach | null;
  collection: boolean;
  /** The upgrade that is open on the workbench. */
  bench: number | null;
  /** The slot of the die, or the id of the charm, that is being inspected. */
  selling: number | string | null;
  /** The numbers that the upgrade on the workbench is previewed with, by die. */
  carving: (number | null)[];
}

export const useShow = create<Show>(() => ({
  ...EMPTY_SCENE,
  view: null,
  busy: false,
  justEnded: false,
  atMenu: false,
  reach: null,
  collection: false,
  bench: null,
  selling: null,
  carving: [],
}));
