// When notifications come, and of what.

import { useSettings, useSurroundings, useText } from "../bridge/react";
import type { MessageKey } from "../generated/types";
import { Select, Switch } from "../ui";
import { changeSettings } from "./change";
import { SettingRow } from "./SettingRow";
import { SettingSwitch } from "./SettingSwitch";
import styles from "./Settings.module.css";
import { Steps } from "./Steps";

const HOURS = Array.from({ length: 24 }, (_, value) => ({ value, label: `${value}:00`.padStart(5, "0") }));

export function NoticeTimingSection() {
  const t = useText();
  const settings = useSettings();
  const allDay = settings.quiet_hours && settings.quiet_from === settings.quiet_until;
  const hour = (name: "quiet_from" | "quiet_until") => (
    <Select
      label={t(`settings.${name}`)}
      options={HOURS}
      value={settings[name]}
      onChange={(chosen) => changeSettings({ [name]: chosen, quiet_hours: true })}
    />
  );
  return (
    <>
      <SettingSwitch name="notifications" label="settings.notifications" hint="settings.notifications_hint" />
      <SettingRow label={t("settings.per_day")} hint={t("settings.per_day_hint")}>
        <Steps
          label={t("settings.per_day")}
          steps={[1, 3, 5, 10, 20, 100]}
          value={settings.notices_per_day}
          onChange={(notices_per_day) => changeSettings({ notices_per_day })}
        />
      </SettingRow>
      <SettingSwitch name="quiet_hours" label="settings.quiet_hours" hint="settings.quiet_hours_hint" />
      <SettingRow label={t("settings.quiet_span")} hint={allDay ? t("settings.quiet_all_day") : ""}>
        <div className={styles.together}>
          {hour("quiet_from")}–{hour("quiet_until")}
        </div>
      </SettingRow>
    </>
  );
}

export function NoticeKindsSection() {
  const t = useText();
  const muted = useSettings().muted_notices;
  return (
    <div className={styles.kinds}>
      {useSurroundings().notice_kinds.map((kind) => (
        <Switch
          key={kind}
          label={t(`shell.kind.${kind}` as MessageKey)}
          checked={!muted.includes(kind)}
          onChange={(on) =>
            changeSettings({ muted_notices: on ? muted.filter((other) => other !== kind) : [...muted, kind] })
          }
        />
      ))}
    </div>
  );
}
