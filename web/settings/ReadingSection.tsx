// The language, and how large numbers are written.

import { useSettings, useText, useView } from "../bridge/react";
import { Segmented, Select } from "../ui";
import { changeSettings } from "./change";
import { SettingRow } from "./SettingRow";

/** Each is written in itself, so that a player can find their own from any other. */
const LANGUAGES = [
  { value: "zh-Hant", label: "繁體中文" },
  { value: "zh-Hans", label: "简体中文" },
  { value: "en", label: "English" },
] as const;

export function ReadingSection() {
  const t = useText();
  const { language, notation, translation } = useSettings();
  const view = useView("settings");
  const samples = view?.notations ?? [];
  const translations = view?.translations ?? [];
  return (
    <>
      <SettingRow label={t("settings.language")}>
        <Segmented<typeof language>
          label={t("settings.language")}
          options={[
            { value: "system", label: t("settings.system") },
            ...LANGUAGES.map((each) => ({ ...each, lang: each.value })),
          ]}
          value={language}
          onChange={(language) => changeSettings({ language, translation: "" })}
        />
      </SettingRow>
      {translations.length > 0 && (
        <SettingRow label={t("packs.language")}>
          <Select
            label={t("packs.language")}
            options={[{ value: "", label: t("packs.no_language") }, ...translations]}
            value={translations.some(({ value }) => value === translation) ? translation : ""}
            onChange={(translation) => changeSettings({ translation })}
          />
        </SettingRow>
      )}
      <SettingRow label={t("settings.notation")}>
        <Select
          label={t("settings.notation")}
          options={[{ value: "auto", label: t("settings.notation_auto") }, ...samples]}
          value={notation}
          onChange={(notation) => changeSettings({ notation })}
        />
      </SettingRow>
    </>
  );
}
