// When the pet hides: for fullscreen programs, and on a hotkey.

import { type KeyboardEvent, useState } from "react";
import { shell } from "../bridge";
import { useSettings, useSurroundings, useText } from "../bridge/react";
import { Button } from "../ui";
import { changeSettings } from "./change";
import { hotkeyOf, keyNames } from "./hotkey";
import { Limits } from "./Limits";
import { SettingRow } from "./SettingRow";
import { SettingSwitch } from "./SettingSwitch";
import styles from "./Settings.module.css";

const named = (hotkey: string) => keyNames(hotkey, navigator.platform);

export function DiscretionSection() {
  return (
    <>
      <SettingSwitch name="hide_in_fullscreen" label="settings.fullscreen" hint="settings.fullscreen_hint" />
      <Limits among={["no_fullscreen", "x11_fullscreen"]} />
      <HotkeyRow />
      <Limits among={["no_hotkey", "x11_hotkey", "desktop_hotkey"]} />
      <HideRow />
    </>
  );
}

function HideRow() {
  const t = useText();
  const { tray } = useSurroundings();
  return (
    <SettingRow label={t("settings.hide")} hint={t(tray ? "settings.hide_hint" : "settings.hide_no_tray")}>
      <Button onClick={() => shell({ type: "hide_pet" })}>{t("settings.hide_now")}</Button>
    </SettingRow>
  );
}

function HotkeyRow() {
  const t = useText();
  const { hotkey } = useSettings();
  const { hotkey_works, reserved_hotkeys } = useSurroundings();
  const [listening, setListening] = useState(false);
  const [refused, setRefused] = useState("");

  const hear = (event: KeyboardEvent) => {
    if (!listening || event.key === "Tab") return;
    event.preventDefault();
    event.stopPropagation();
    const pressed = hotkeyOf(event.nativeEvent, navigator.platform);
    if (pressed?.match(reserved_hotkeys)) return setRefused(pressed);
    if (pressed) changeSettings({ hotkey: pressed });
    if (pressed || event.key === "Escape") setListening(false);
  };

  const keys = hotkey ? named(hotkey) : t("settings.hotkey_none");
  const shown = listening ? t("settings.hotkey_press") : keys;
  const rule = refused
    ? t("settings.hotkey_reserved", { keys: named(refused) })
    : t("settings.hotkey_rule", { ctrl: named("Ctrl"), alt: named("Alt"), meta: named("Meta") });
  const hint = listening ? rule : t(hotkey_works ? "settings.hotkey_hint" : "settings.hotkey_taken");
  return (
    <SettingRow label={t("settings.hotkey")} hint={hint}>
      <div className={styles.together}>
        <Button
          className={styles.keys}
          tone={listening ? "gold" : "plain"}
          aria-label={t("settings.hotkey_change", { keys: shown })}
          onClick={() => {
            setRefused("");
            setListening(!listening);
          }}
          onKeyDown={hear}
          onBlur={() => setListening(false)}
        >
          {shown}
        </Button>
        <Button disabled={!hotkey} onClick={() => changeSettings({ hotkey: "" })}>
          {t("settings.hotkey_clear")}
        </Button>
      </div>
    </SettingRow>
  );
}
