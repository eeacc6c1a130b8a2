// How loud the game is.

import { useEffect, useRef } from "react";
import { useSettings, useText } from "../bridge/react";
import { Segmented } from "../ui";
import { play } from "../ui/sound";
import { changeSettings } from "./change";
import { SettingRow } from "./SettingRow";

const STEPS = [0, 20, 40, 60, 80, 100];

export function SoundSection() {
  const t = useText();
  const { volume } = useSettings();
  const heard = useRef(volume);
  useEffect(() => {
    if (heard.current !== volume) play("coin");
    heard.current = volume;
  }, [volume]);
  return (
    <SettingRow label={t("settings.volume")}>
      <div style={{ width: 320 }}>
        <Segmented
          label={t("settings.volume")}
          options={STEPS.map((value) => ({ value, label: value ? `${value}` : t("settings.mute") }))}
          value={STEPS.find((step) => step >= volume) ?? volume}
          onChange={(chosen) => changeSettings({ volume: chosen })}
        />
      </div>
    </SettingRow>
  );
}
