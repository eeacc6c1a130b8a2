// How the pet behaves on the desktop.

import { useSettings, useText } from "../bridge/react";
import { Switch } from "../ui";
import { changeSettings } from "./change";

export function DesktopSection() {
  const t = useText();
  const settings = useSettings();
  return (
    <>
      <Switch
        label={t("settings.on_top")}
        hint={t("settings.on_top_hint")}
        checked={settings.always_on_top}
        onChange={(always_on_top) => changeSettings({ always_on_top })}
      />
      <Switch
        label={t("settings.notifications")}
        hint={t("settings.notifications_hint")}
        checked={settings.notifications}
        onChange={(notifications) => changeSettings({ notifications })}
      />
    </>
  );
}
