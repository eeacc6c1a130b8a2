// Every screen of the main panel, one line each, in the order of the bottom bar.
// `screens.ts` gives the component that draws each.

import { SIDE_GAMES } from "../generated/sideGames";
import type { MessageKey } from "../generated/types";

export interface Tab {
  /** The name used by `open_panel` and by the header's ready dots. It also names the icon. */
  id: string;
  label: MessageKey;
  /** `side` is for the side games, whose buttons open their own windows. `corner` is beside the close button. */
  place?: "side" | "corner";
  /** Set for a screen that is a page of another tab, and so has no button of its own. */
  within?: string;
}

const SCREEN_TABS = [
  { id: "halls", label: "tab.halls" },
  { id: "disciples", label: "tab.disciples" },
  { id: "companions", label: "tab.companions", within: "disciples" },
  { id: "doctrine", label: "tab.doctrine" },
  { id: "production", label: "tab.production" },
  { id: "storehouse", label: "tab.storehouse", within: "production" },
  { id: "affairs", label: "tab.affairs" },
  { id: "visitors", label: "tab.visitors", within: "affairs" },
  { id: "commissions", label: "opening.commissions", within: "affairs" },
  { id: "beasts", label: "tab.beasts", within: "affairs" },
  { id: "village", label: "tab.village", within: "affairs" },
  { id: "stars", label: "tab.stars", within: "affairs" },
  { id: "trials", label: "trial_screen.title", within: "affairs" },
  { id: "automation", label: "tab.automation" },
  { id: "fate", label: "tab.fate" },
  { id: "realm", label: "tab.realm" },
  { id: "decrees", label: "tab.decrees", within: "realm" },
  { id: "tale", label: "tab.tale", within: "realm" },
  { id: "island", label: "tab.island" },
  { id: "record", label: "tab.record" },
  { id: "chronicle", label: "record.chronicle", within: "record" },
  { id: "achievements", label: "tab.achievements", within: "record" },
  { id: "discoveries", label: "discoveries.title", within: "record" },
  { id: "handbook", label: "tab.handbook", place: "corner" },
  { id: "settings", label: "tab.settings", place: "corner" },
] as const satisfies readonly Tab[];

export type ScreenId = (typeof SCREEN_TABS)[number]["id"];

export const TABS: readonly Tab[] = [
  ...SCREEN_TABS,
  ...SIDE_GAMES.map((game): Tab => ({ ...game, place: "side" })),
];

export function opensWindow(tab: Tab): boolean {
  return tab.place === "side";
}

/** The tab whose button leads to a screen. */
export function tabOf(screen: string): Tab {
  const tab = TABS.find(({ id }) => id === screen);
  if (!tab) throw new Error(`The panel has no screen ${screen}`);
  return tab.within ? tabOf(tab.within) : tab;
}
