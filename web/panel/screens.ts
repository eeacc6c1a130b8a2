// The component that draws each screen listed in `tabs.ts`. It is a separate file so that screens can import
// that list without importing each other.

import type { ComponentType } from "react";
import { Achievements } from "../achievements/Achievements";
import { Affairs } from "../affairs/Affairs";
import { Automation } from "../automation/Automation";
import { Beasts } from "../beasts/Beasts";
import { Commissions } from "../commissions/Commissions";
import { Companions } from "../companions/Companions";
import { Decrees } from "../decrees/Decrees";
import { Disciples } from "../disciples/Disciples";
import { Discoveries } from "../discoveries/Discoveries";
import { Doctrine } from "../doctrine/Doctrine";
import { Fate } from "../fate/Fate";
import { Halls } from "../halls/Halls";
import { Handbook } from "../handbook/Handbook";
import { Tale } from "../heavens/Tale";
import { Island } from "../keepsakes/Island";
import { Production } from "../production/Production";
import { Storehouse } from "../production/Storehouse";
import { Realm } from "../realms/Realm";
import { Charts } from "../record/Charts";
import { Chronicle } from "../record/Chronicle";
import { SettingsScreen } from "../settings/SettingsScreen";
import { Stars } from "../stars/Stars";
import { Trials } from "../trials/Trials";
import { Village } from "../village/Village";
import { Visitors } from "../visitors/Visitors";
import type { ScreenId } from "./tabs";

const SCREENS: Record<ScreenId, ComponentType> = {
  halls: Halls,
  disciples: Disciples,
  companions: Companions,
  doctrine: Doctrine,
  production: Production,
  storehouse: Storehouse,
  affairs: Affairs,
  visitors: Visitors,
  beasts: Beasts,
  village: Village,
  stars: Stars,
  commissions: Commissions,
  trials: Trials,
  automation: Automation,
  fate: Fate,
  realm: Realm,
  decrees: Decrees,
  tale: Tale,
  island: Island,
  record: Charts,
  chronicle: Chronicle,
  achievements: Achievements,
  discoveries: Discoveries,
  handbook: Handbook,
  settings: SettingsScreen,
};

export function screenOf(id: string): ComponentType | undefined {
  return Object.hasOwn(SCREENS, id) ? SCREENS[id as ScreenId] : undefined;
}
