// The cards that end a level or a run.

import { shell } from "../../bridge";
import { useText } from "../../bridge/react";
import type { DiceLevelCleared, DiceRun } from "../../generated/types";
import { Button } from "../../ui";
import den from "./DiceWindow.module.css";
import { act, proceed } from "./director";
import { Chips, Figures, MainButton } from "./parts";
import { useShow } from "./show";
import styles from "./Table.module.css";

export function ClearedCard({ cleared }: { cleared: DiceLevelCleared }) {
  const t = useText();
  const signed = cleared.extra > 0 ? `+${cleared.extra}` : `−${-cleared.extra}`;
  const extra: [string, string][] = cleared.extra ? [[t("dice.cleared.extra"), signed]] : [];
  return (
    <section className={styles.card} role="status" data-testid="cleared">
      <h2>{t("dice.cleared.title")}</h2>
      <Figures
        rows={[
          [t("dice.cleared.base"), `+${cleared.base}`],
          [t("dice.cleared.unused", { count: cleared.unused_throws }), `+${cleared.for_throws}`],
          ...extra,
        ]}
      />
      <p className={styles.gain}>
        <Chips count={`+${cleared.chips}`} size={30} />
      </p>
      <MainButton onClick={proceed}>{t("dice.cleared.onward")}</MainButton>
    </section>
  );
}

export function EndCard({ run, prize }: { run: DiceRun; prize: string }) {
  const t = useText();
  const won = run.phase === "won";
  const { number, target, points } = run.level;
  const spoils = useShow((show) => show.spoils);
  const paid = useShow((show) => show.paid);
  const again = () => useShow.setState({ atMenu: true });
  return (
    <section className={styles.card} role="status" data-won={won} data-testid="ending">
      <h2>{t(won ? "dice.end.won" : run.won ? "dice.end.endless_over" : "dice.end.lost")}</h2>
      <p>
        {won ? t("dice.end.won_text") : t("dice.end.lost_text", { level: number, count: target - points })}
      </p>
      <Figures
        rows={[
          [t("dice.record.best_throw"), run.best_throw],
          [t("dice.end.nudges"), run.nudges],
          [t("dice.end.seed"), run.seed],
        ]}
      />
      {spoils.map((line) => (
        <p key={line} className={styles.news}>
          {line}
        </p>
      ))}
      {paid && (
        <Button small onClick={() => shell({ type: "open_panel", screen: "fate/talismans" })}>
          {t("dice.end.to_prize")}
        </Button>
      )}
      {won && <p className={den.note}>{prize}</p>}
      <div className={styles.choices}>
        {won && <Button onClick={again}>{t("dice.end.again")}</Button>}
        <MainButton enter onClick={won ? () => act({ type: "dice_go_on" }) : again}>
          {t(won ? "dice.end.go_on" : "dice.end.again")}
        </MainButton>
      </div>
    </section>
  );
}
