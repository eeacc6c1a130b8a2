// The small pictures of a trial: the keepsake that stands for its law, and its grade.

import { iconArt } from "../art/icons";
import { useText } from "../bridge/react";
import type { TrialTile } from "../generated/types";
import { KeepsakeArt } from "../keepsakes/KeepsakeTile";
import { Art, classes, upTo } from "../ui";
import styles from "./Trials.module.css";

const GRADES = 3;

export function Emblem({ trial, size }: { trial: TrialTile; size: number }) {
  return (
    <span className={styles.emblem}>
      <KeepsakeArt card={{ id: trial.keepsake, found: true }} size={size} />
      {trial.has_decree && <Art src={iconArt("decrees")} size={size / 2} className={styles.decree} />}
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
