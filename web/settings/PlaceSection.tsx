// How the pet sits among other windows.

import { useSurroundings } from "../bridge/react";
import { Limits } from "./Limits";
import { SettingSwitch } from "./SettingSwitch";

export function PlaceSection() {
  const wayBack = useSurroundings().tray ? "settings.click_through_hint" : "settings.click_through_no_tray";
  return (
    <>
      <Limits among={["no_placing"]} />
      <SettingSwitch name="always_on_top" label="settings.on_top" />
      <SettingSwitch name="snap" label="settings.snap" />
      <SettingSwitch name="locked" label="settings.locked" />
      <SettingSwitch name="click_through" label="settings.click_through" hint={wayBack} />
    </>
  );
}
