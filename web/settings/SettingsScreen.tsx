// The settings screen: the list of its pages, and the sections of one.

import { iconArt } from "../art/icons";
import { useSurroundings, useText } from "../bridge/react";
import { goTo, usePicked } from "../panel/place";
import { Art, Backdrop, Heading, ScrollCard, ScrollTitle, Segmented } from "../ui";
import styles from "./Settings.module.css";
import { SECTIONS } from "./sections";

const PAGES = [...new Set(SECTIONS.map(({ page }) => page))];

export function SettingsScreen() {
  const t = useText();
  const { settings_troubles } = useSurroundings();
  const picked = usePicked("settings");
  const shown = PAGES.find((page) => page === picked) ?? "settings.general";
  return (
    <Backdrop>
      <div className={styles.scrolls}>
        <ScrollCard label={t("tab.settings")} className={styles.index}>
          <ScrollTitle picture={<Art src={iconArt("settings")} size={42} />} title={t("tab.settings")} />
          <Segmented
            label={t("settings.pages")}
            options={PAGES.map((page) => ({ value: page, label: t(page) }))}
            value={shown}
            onChange={(page) => goTo("settings", page)}
          />
          <small>{t("settings.caption")}</small>
        </ScrollCard>
        <ScrollCard key={shown} label={t(shown)}>
          <div className={styles.sections}>
            {settings_troubles.map((trouble) => (
              <p key={trouble} role="alert" className={styles.trouble}>
                {trouble}
              </p>
            ))}
            {SECTIONS.filter(({ page }) => page === shown).map(({ title, Section }) => (
              <div key={title}>
                <Heading>{t(title)}</Heading>
                <Section />
              </div>
            ))}
          </div>
        </ScrollCard>
      </div>
    </Backdrop>
  );
}
