// The theme, the panels' zoom, and whether things move.

import { useFrame, useSettings, useText } from "../bridge/react";
import { Segmented, Select } from "../ui";
import { changeSettings } from "./change";
import { SettingRow } from "./SettingRow";
import { SettingSwitch } from "./SettingSwitch";

const THEMES = ["system", "light", "dark"] as const;
const ZOOMS = [80, 90, 100, 110, 125, 150, 175, 200, 250, 300];

export function DisplaySection() {
  const t = useText();
  const { theme, panel_zoom } = useSettings();
  const { zoom } = useFrame();
  const chosen = panel_zoom === "auto" ? [] : [panel_zoom];
  const zooms = [...new Set([...ZOOMS, ...chosen])].sort((a, b) => a - b);
  const limited = chosen.some((percent) => percent > zoom);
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
      <SettingRow
        label={t("window.zoom")}
        hint={t(limited ? "window.zoom_limited" : "window.zoom_hint", { percent: zoom })}
      >
        <Select
          label={t("window.zoom")}
          options={[
            { value: "auto", label: t("window.zoom_auto") },
            ...zooms.map((percent) => ({ value: String(percent), label: `${percent}%` })),
          ]}
          value={String(panel_zoom)}
          onChange={(value) => changeSettings({ panel_zoom: value === "auto" ? value : Number(value) })}
        />
      </SettingRow>
      <SettingSwitch name="reduce_motion" label="settings.reduce_motion" hint="settings.reduce_motion_hint" />
    </>
  );
}
