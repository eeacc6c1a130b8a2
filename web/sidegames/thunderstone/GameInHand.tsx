// What the lobby shows while a game is in progress: a way to resume it or give it up.

import { useText } from "../../bridge/react";
import type { DelveBoard, DelveResult, ThunderstoneView } from "../../generated/types";
import { Button } from "../../ui";
import { CardSets } from "./CardSets";
import styles from "./Lobby.module.css";

export interface Waiting {
  board: DelveBoard;
  result: DelveResult;
  onResume: () => void;
  onGiveUp: () => void;
}

export function GameInHand({
  board,
  result,
  onResume,
  onGiveUp,
  view,
}: Waiting & { view: ThunderstoneView }) {
  const t = useText();
  return (
    <div className={styles.column}>
      <p>
        {t("thunderstone.turn", { turn: board.turn })} · {result.mode} · {t("thunderstone.lobby.seed")}{" "}
        {result.seed}
      </p>
      <p>{board.clock}</p>
      <CardSets view={view} />
      <small>{t("thunderstone.lobby.in_hand_about")}</small>
      <div className={styles.starts}>
        <Button onClick={onGiveUp}>{t("thunderstone.table.give_up")}</Button>
        <Button tone="gold" data-testid="resume" onClick={onResume}>
          {t("thunderstone.lobby.resume")}
        </Button>
      </div>
    </div>
  );
}
