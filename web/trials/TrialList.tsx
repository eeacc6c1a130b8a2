// Every trial that has opened, a blank for each that is still to come, and the scroll of the picked one.

import { AffairsPage } from "../affairs/AffairsPage";
import { iconArt } from "../art/icons";
import { useText, useView } from "../bridge/react";
import { goTo, usePicked } from "../panel/place";
import { Art, classes, Tile, upTo } from "../ui";
import { Emblem, Stars } from "./Emblem";
import { TrialScroll } from "./TrialScroll";
import styles from "./Trials.module.css";

export function TrialList() {
  const t = useText();
  const view = useView("trials", { trial: usePicked("trials") });
  if (!view) return null;
  return (
    <AffairsPage>
      <div className={styles.columns}>
        <div className={styles.list}>
          <div className={styles.tiles}>
            {view.trials.map((trial) => (
              <Tile
                key={trial.id}
                data-trial={trial.id}
                className={classes(trial.has_decree && styles.combined)}
                picked={trial.id === view.detail?.tile.id}
                onClick={() => goTo("trials", trial.id)}
              >
                <Emblem trial={trial} size={36} />
                <span className={styles.words}>
                  {trial.name}
                  <small className={styles[trial.standing]}>
                    {trial.grade ? <Stars grade={trial.grade} /> : null}
                    {trial.note}
                  </small>
                </span>
              </Tile>
            ))}
            {upTo(view.unopened).map((place) => (
              <span
                key={place}
                role="img"
                aria-label={t("trial_screen.unopened")}
                className={styles.unopened}
              >
                <Art src={iconArt("lock")} size={22} />
              </span>
            ))}
          </div>
          <p className={styles.coming}>{view.coming}</p>
        </div>
        {view.detail && <TrialScroll trial={view.detail} />}
      </div>
    </AffairsPage>
  );
}
