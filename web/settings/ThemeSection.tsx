// Light, dark, or whichever the system is.

import { useSettings, useText } from "../bridge/react";
import { Segmented } from "../ui";
import { changeSettings } from "./change";
import { SettingRow } from "./SettingRow";

const THEMES = ["system", "light", "dark"] as const;

export function ThemeSection() {
  const t = useText();
  const { theme } = useSettings();
  return (
    <SettingRow label={t("settings.theme")}>
      <Segmented
        label={t("settings.theme")}
        options={THEMES.map((value) => ({ value, label: t(`settings.${value}`) }))}
        value={theme}
        onChange={(theme) => changeSettings({ theme })}
      />
    </SettingRow>
  );
}
