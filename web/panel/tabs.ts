// Every screen of the main panel, one line each, in the order of the bottom bar.

import type { ComponentType } from "react";
import { Achievements } from "../achievements/Achievements";
import { Automation } from "../automation/Automation";
import { Disciples } from "../disciples/Disciples";
import { Doctrine } from "../doctrine/Doctrine";
import { Fate } from "../fate/Fate";
import type { MessageKey } from "../generated/types";
import { Halls } from "../halls/Halls";
import { Handbook } from "../handbook/Handbook";
import { Production } from "../production/Production";
import { Storehouse } from "../production/Storehouse";
import { Realm } from "../realms/Realm";
import { Charts } from "../record/Charts";
import { Chronicle } from "../record/Chronicle";
import { SettingsScreen } from "../settings/SettingsScreen";
import { SIDE_GAMES } from "../sidegames/list";

export interface Tab {
  /** What `open_panel` and the header's ready dots call it, and the name of its icon. */
  id: string;
  label: MessageKey;
  /** With none, the button asks the shell for the window of that id. */
  Screen?: ComponentType;
  /** `side` is the side games' end of the bottom bar; `corner` is beside the close button. */
  place?: "side" | "corner";
  /** The tab that this is a page of. It has no button of its own. */
  within?: string;
}

export const TABS: readonly Tab[] = [
  { id: "halls", label: "tab.halls", Screen: Halls },
  { id: "disciples", label: "tab.disciples", Screen: Disciples },
  { id: "doctrine", label: "tab.doctrine", Screen: Doctrine },
  { id: "production", label: "tab.production", Screen: Production },
  { id: "storehouse", label: "tab.storehouse", Screen: Storehouse, within: "production" },
  { id: "automation", label: "tab.automation", Screen: Automation },
  { id: "fate", label: "tab.fate", Screen: Fate },
  { id: "realm", label: "tab.realm", Screen: Realm },
  { id: "record", label: "tab.record", Screen: Charts },
  { id: "chronicle", label: "record.chronicle", Screen: Chronicle, within: "record" },
  { id: "achievements", label: "tab.achievements", Screen: Achievements, within: "record" },
  ...SIDE_GAMES.map((game): Tab => ({ ...game, place: "side" })),
  { id: "handbook", label: "tab.handbook", Screen: Handbook, place: "corner" },
  { id: "settings", label: "tab.settings", Screen: SettingsScreen, place: "corner" },
];

/** The tab whose button leads to a screen. */
export function tabOf(screen: string): Tab {
  const tab = TABS.find(({ id }) => id === screen);
  if (!tab) throw new Error(`The panel has no screen ${screen}`);
  return tab.within ? tabOf(tab.within) : tab;
}
