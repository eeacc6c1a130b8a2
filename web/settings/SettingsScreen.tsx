// The settings screen: one scroll of sections.

import { iconArt } from "../art/icons";
import { useText } from "../bridge/react";
import { Art, Heading, ScrollCard, ScrollTitle, Stage } from "../ui";
import styles from "./Settings.module.css";
import { SECTIONS } from "./sections";

export function SettingsScreen() {
  const t = useText();
  return (
    <Stage>
      <ScrollCard label={t("tab.settings")} className={styles.scroll}>
        <div className={styles.sections}>
          <ScrollTitle
            picture={<Art src={iconArt("settings")} size={42} />}
            title={t("tab.settings")}
            caption={t("settings.caption")}
          />
          {SECTIONS.map(({ title, Section }) => (
            <div key={title}>
              <Heading>{t(title)}</Heading>
              <Section />
            </div>
          ))}
        </div>
      </ScrollCard>
    </Stage>
  );
}
