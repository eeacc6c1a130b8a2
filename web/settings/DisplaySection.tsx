// The theme, and whether things move.

import { useSettings, useText } from "../bridge/react";
import { Segmented } from "../ui";
import { changeSettings } from "./change";
import { SettingRow } from "./SettingRow";
import { SettingSwitch } from "./SettingSwitch";

const THEMES = ["system", "light", "dark"] as const;

export function DisplaySection() {
  const t = useText();
  const { theme } = useSettings();
  return (
    <>
      <SettingRow label={t("settings.theme")}>
        <Segmented
          label={t("settings.theme")}
          options={THEMES.map((value) => ({ value, label: t(`settings.${value}`) }))}
          value={theme}
          onChange={(theme) => changeSettings({ theme })}
        />
      </SettingRow>
      <SettingSwitch name="reduce_motion" label="settings.reduce_motion" hint="settings.reduce_motion_hint" />
    </>
  );
}
