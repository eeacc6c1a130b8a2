// The small pictures of a trial: the keepsakes that stand for its laws, and its grade.

import { useText } from "../bridge/react";
import type { TrialTile } from "../generated/types";
import { KeepsakeArt } from "../keepsakes/KeepsakeTile";
import { classes, upTo } from "../ui";
import styles from "./Trials.module.css";

const GRADES = 3;

export function Emblem({ trial, size }: { trial: TrialTile; size: number }) {
  return (
    <span className={styles.emblem}>
      {trial.keepsakes.map((id, _, all) => (
        <KeepsakeArt key={id} card={{ id, found: true }} size={size / all.length} />
      ))}
    </span>
  );
}

export function Stars({ grade }: { grade: number }) {
  const t = useText();
  return (
    <span role="img" aria-label={t("trial_screen.stars", { grade })} className={styles.stars}>
      {upTo(GRADES).map((index) => (
        <i key={index} className={classes(index < grade && styles.lit)} />
      ))}
    </span>
  );
}
