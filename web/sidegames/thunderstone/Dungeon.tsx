// The four ranks from the exit inward, each monster with the sum of a fight against it.

import { useText } from "../../bridge/react";
import type { DelveBoard, DelveRank } from "../../generated/types";
import { Art, Button, classes } from "../../ui";
import { act } from "./act";
import { EXIT } from "./art";
import { Card, CardButton, FacePicture } from "./Card";
import styles from "./Dungeon.module.css";
import type { Pile } from "./piles";

export function fight(foe: DelveRank) {
  return act({ type: "delve_fight", rank: foe.rank }, foe.wins || foe.wounds ? "gong" : "knock");
}

function Rank({ foe, board, over }: { foe: DelveRank; board: DelveBoard; over: boolean }) {
  const t = useText();
  const { face, rank, darkness, final_attack, verdict } = foe;
  const closed = over || board.action !== null;
  const notes = [...foe.carrying, ...foe.folded.map(({ label, amount }) => `${label} ${amount}`)];
  const passed = closed && !foe.fought;
  return (
    <li className={styles.rank} style={{ translate: `${(rank - 1) * 100}%` }}>
      <small>{t("thunderstone.table.rank", { rank, darkness })}</small>
      <CardButton
        face={face}
        more={notes.length > 0 && <p>{notes.join("\n")}</p>}
        hinted={board.hint?.target === `fight:${rank}`}
        className={classes(
          styles.foe,
          (foe.wins || foe.wounds) && !passed && styles.wins,
          foe.fought && styles.fought,
        )}
        aria-description={t("thunderstone.table.fight", {
          rank,
          card: face.name,
          attack: final_attack,
          health: face.health ?? 0,
          verdict,
        })}
        aria-keyshortcuts={String(rank)}
        aria-disabled={closed}
        data-testid={`fight:${rank}`}
        onClick={() => fight(foe)}
      >
        <Card face={face} />
        <span className={classes(styles.sum, passed && styles.passed)}>
          {foe.lines.map(({ label, amount }) => (
            <span key={label} className={styles.line}>
              {label} <b>{amount}</b>
            </span>
          ))}
          <span className={styles.total}>
            {t("thunderstone.sum.total")}
            <span>
              <b>{String(final_attack).replace("-", "−")}</b> {t("thunderstone.sum.against")} {face.health}
            </span>
          </span>
          <span className={styles.verdict}>{verdict}</span>
        </span>
        {foe.fought && foe.wins && <span className={styles.stamp}>{verdict}</span>}
      </CardButton>
    </li>
  );
}

interface Props {
  board: DelveBoard;
  over: boolean;
  onPile: (pile: Pile) => void;
}

export function Dungeon({ board, over, onPile }: Props) {
  const t = useText();
  const opener = (pile: Pile) => (
    <Button small onClick={() => onPile(pile)}>
      {t(`thunderstone.pile.${pile}`)} {board.sizes[pile]}
    </Button>
  );
  return (
    <section
      className={classes(styles.dungeon, board.dark_at_the_exit && styles.inverted)}
      aria-label={t("thunderstone.table.dungeon")}
      data-row="dungeon"
    >
      <div className={styles.end}>
        <small>← {t("thunderstone.table.exit")}</small>
        <Art svg={EXIT} className={styles.exit} />
        {opener("escaped")}
      </div>
      <ol className={styles.hall}>
        {board.hall.map((foe) => (
          <Rank key={foe.piece} foe={foe} board={board} over={over} />
        ))}
      </ol>
      <div className={styles.end}>
        <small>{t("thunderstone.type.boss")}</small>
        <CardButton face={board.boss} className={styles.lurking}>
          <FacePicture face={board.boss} className={styles.boss} />
          {t("thunderstone.sum.health", { health: board.boss.health ?? 0 })}
          {board.boss.keywords.map(({ id, label }) => (
            <small key={id}>{label}</small>
          ))}
        </CardButton>
        {opener("dungeon")}
      </div>
    </section>
  );
}
