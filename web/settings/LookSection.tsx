// The pet's size, opacity and liveliness.

import { useSettings, useSurroundings, useText } from "../bridge/react";
import { changeSettings } from "./change";
import { SettingRow } from "./SettingRow";
import { SettingSwitch } from "./SettingSwitch";
import { Steps } from "./Steps";

export function LookSection() {
  const t = useText();
  const { size, opacity, focus_minutes } = useSettings();
  const { compositor } = useSurroundings();
  return (
    <>
      <SettingRow label={t("settings.size")}>
        <Steps
          label={t("settings.size")}
          steps={[60, 80, 100, 125, 150, 200]}
          unit="%"
          value={size}
          onChange={(size) => changeSettings({ size })}
        />
      </SettingRow>
      <SettingRow label={t("settings.opacity")} hint={compositor ? "" : t("settings.no_compositor")}>
        <Steps
          label={t("settings.opacity")}
          steps={[30, 50, 70, 85, 100]}
          unit="%"
          disabled={!compositor}
          value={compositor ? opacity : 100}
          onChange={(opacity) => changeSettings({ opacity })}
        />
      </SettingRow>
      <SettingSwitch name="compact" label="settings.compact" hint="settings.compact_hint" />
      <SettingSwitch name="quiet" label="settings.quiet" hint="settings.quiet_hint" />
      <SettingSwitch name="chatter" label="settings.chatter" hint="settings.chatter_hint" />
      <SettingRow label={t("settings.focus_minutes")}>
        <Steps
          label={t("settings.focus_minutes")}
          steps={[15, 25, 45, 60, 90]}
          value={focus_minutes}
          onChange={(focus_minutes) => changeSettings({ focus_minutes })}
        />
      </SettingRow>
    </>
  );
}
