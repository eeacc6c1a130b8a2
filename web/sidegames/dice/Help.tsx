// The rules in brief, and the settings for how quickly the game plays.

import { Fragment } from "react";
import { useSettings, useText } from "../../bridge/react";
import { changeSettings } from "../../settings/change";
import { Button, Dialog, Heading, Segmented } from "../../ui";
import styles from "./DiceWindow.module.css";

const TOPICS = ["goal", "calls", "dice", "nudge", "shop", "keys"] as const;
const SPEEDS = [1, 2, 4] as const;
const MODES = ["calm", "live"] as const;

export function RulesDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  return (
    <Dialog
      title={t("dice.rules")}
      width={560}
      onClose={onClose}
      actions={<Button onClick={onClose}>{t("ui.close")}</Button>}
    >
      {TOPICS.map((topic) => (
        <Fragment key={topic}>
          <Heading>{t(`dice.how.${topic}_title`)}</Heading>
          <p>{t(`dice.how.${topic}`)}</p>
          {topic === "shop" && <p>{t("dice.level.chance_note")}</p>}
          {topic === "dice" && <p>{t("dice.lowest_die")}</p>}
        </Fragment>
      ))}
    </Dialog>
  );
}

export function PaceDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const settings = useSettings();
  return (
    <Dialog
      title={t("dice.options")}
      onClose={onClose}
      actions={<Button onClick={onClose}>{t("ui.close")}</Button>}
    >
      <Heading>{t("dice.pace.speed")}</Heading>
      <Segmented
        label={t("dice.pace.speed")}
        options={SPEEDS.map((value) => ({ value, label: `×${value}` }))}
        value={settings.dice_speed}
        onChange={(dice_speed) => changeSettings({ dice_speed })}
      />
      <Heading>{t("dice.pace.nudging")}</Heading>
      <Segmented
        label={t("dice.pace.nudging")}
        options={MODES.map((value) => ({ value, label: t(`dice.pace.${value}`) }))}
        value={settings.dice_nudging}
        onChange={(dice_nudging) => changeSettings({ dice_nudging })}
      />
      <p className={styles.note}>{t("dice.pace.note")}</p>
    </Dialog>
  );
}
