// The counters in the window's bar.

import { useText } from "../../bridge/react";
import type { DelveBoard } from "../../generated/types";
import { classes } from "../../ui";
import { Sign } from "./Card";
import styles from "./Thunderstone.module.css";

export function Status({ board }: { board: DelveBoard }) {
  const t = useText();
  return (
    <>
      <p className={styles.counter} data-testid="turn">
        {t("thunderstone.turn", { turn: board.turn })}
      </p>
      <p className={styles.counter}>
        <Sign name="xp" size={22} />
        {t("thunderstone.table.xp")} <b>{board.xp}</b>
      </p>
      <p className={styles.counter}>
        {t("thunderstone.table.score")} <b>{board.score}</b>
      </p>
      <p className={classes(styles.counter, board.boss_is_here && styles.urgent)}>
        <Sign name="stone" size={24} />
        {board.clock}
      </p>
    </>
  );
}
