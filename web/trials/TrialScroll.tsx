// One trial: its law, what it gives, and the way in.

import { useText } from "../bridge/react";
import type { TrialDetail } from "../generated/types";
import { Button, classes, Heading, Meter, runCommand, ScrollCard, ScrollTitle } from "../ui";
import { Emblem } from "./Emblem";
import { LawLines } from "./Law";
import styles from "./Trials.module.css";
import { useVisit } from "./visit";

const WAYS_IN = {
  new: "trial_screen.enter",
  running: "trial_screen.visit",
  left: "trial_screen.resume",
  finished: "trial_screen.again",
} as const;

export function TrialScroll({ trial }: { trial: TrialDetail }) {
  const t = useText();
  const { tile, progress } = trial;
  const enter = async () => {
    if (await runCommand({ type: "enter_trial", trial: tile.id })) useVisit.setState({ inside: true });
  };
  return (
    <ScrollCard label={tile.name} className={styles.scroll}>
      <ScrollTitle
        picture={<Emblem trial={tile} size={56} />}
        title={tile.name}
        caption={trial.best || t("trial_screen.rule")}
      />
      <div className={styles.about}>
        <p className={styles.lore}>{trial.lore}</p>
        <Heading>{t("trial_screen.each_hall")}</Heading>
        <LawLines lines={trial.law} />
        <Heading>{t("trial_screen.grades")}</Heading>
        {trial.grades.map(({ name, needs, gives, reached }) => (
          <p key={name} className={classes(styles.grade, reached && styles.reached)}>
            <b>{name}</b>
            <span>{reached ? t("trial_screen.reached") : needs}</span>
            {gives && <small>{gives}</small>}
          </p>
        ))}
        <p className={styles.lore}>{trial.prize}</p>
        {trial.length && <p className={styles.lore}>{trial.length}</p>}
      </div>
      <div className={styles.way}>
        {progress && (
          <>
            <small className={styles.gathered}>
              {t("trial_screen.gathered")} <span>{progress.text}</span>
            </small>
            <Meter label={t("trial_screen.gathered")} {...progress} tone="gold" />
          </>
        )}
        {trial.pauses && <small>{trial.pauses}</small>}
        <p>
          {trial.current && (
            <Button data-testid="leave-trial" onClick={() => runCommand({ type: "leave_trial" })}>
              {t("trial_screen.leave")}
            </Button>
          )}
          <Button tone="gold" data-testid="enter-trial" onClick={enter}>
            {t(WAYS_IN[trial.current ? "running" : tile.standing])}
          </Button>
        </p>
      </div>
    </ScrollCard>
  );
}
