// The hand. Under each card stands what can be done with it, or what it is doing.

import { useRef, useState } from "react";
import { useText } from "../../bridge/react";
import type { DelveBoard, DelveHandCard } from "../../generated/types";
import { Button, classes, Dialog } from "../../ui";
import { act } from "./act";
import { Card, CardButton } from "./Card";
import styles from "./Hand.module.css";

const level = (piece: string, into: string) => act({ type: "delve_level", piece, into }, "chime");

function Held({ held, board, onChoose }: { held: DelveHandCard; board: DelveBoard; onChoose: () => void }) {
  const t = useText();
  const { piece, face, levels } = held;
  const keeping = board.can_keep;
  const hinted = (move: string) => board.hint?.target === `${move}:${piece}`;
  const card = useRef<HTMLButtonElement>(null);
  // A button under a card disappears once it is used, so it first moves the focus to the card.
  const promote = () => {
    card.current?.focus();
    if (levels.length === 1 && levels[0]) void level(piece, levels[0].id);
    else onChoose();
  };
  const destroy = () => {
    card.current?.focus();
    void act({ type: "delve_destroy", piece }, "knock");
  };
  const keep = () => act({ type: "delve_keep", piece });
  const onClick = keeping ? keep : levels.length ? promote : undefined;
  const gone = held.destroyed ? "destroyed" : "levelled";
  const stamp = held.leaving ? gone : held.kept && "kept";
  return (
    <li className={styles.held}>
      <CardButton
        ref={card}
        face={face}
        more={held.note && <p>{held.note}</p>}
        hinted={hinted("keep")}
        className={classes(
          held.leaving && styles.leaving,
          held.kept && styles.kept,
          !onClick && styles.still,
        )}
        aria-pressed={keeping ? held.kept : undefined}
        data-testid={`keep:${piece}`}
        onClick={onClick}
      >
        <Card face={face} />
        {stamp && <span className={styles.stamp}>{t(`thunderstone.hand.${stamp}`)}</span>}
      </CardButton>
      {levels.length > 0 && (
        <Button
          small
          tone="gold"
          data-hinted={hinted("level") || undefined}
          data-testid={`level:${piece}`}
          onClick={promote}
        >
          {t("thunderstone.hand.level", { xp: held.level_cost })}
        </Button>
      )}
      {held.can_destroy && (
        <Button
          small
          data-hinted={hinted("destroy") || undefined}
          data-testid={`destroy:${piece}`}
          onClick={destroy}
        >
          {t("thunderstone.hand.destroy")}
        </Button>
      )}
      {!keeping && !held.can_destroy && held.note && (
        <small className={classes(held.idle && styles.idle)}>{held.note}</small>
      )}
    </li>
  );
}

export function Hand({ board }: { board: DelveBoard }) {
  const t = useText();
  const [choosing, setChoosing] = useState<string | null>(null);
  const chosen = board.hand.find(({ piece }) => piece === choosing);
  return (
    <>
      <ul className={styles.hand} aria-label={t("thunderstone.hand.title")}>
        {board.hand.map((held) => (
          <Held
            key={`${board.turn}/${held.piece}`}
            held={held}
            board={board}
            onChoose={() => setChoosing(held.piece)}
          />
        ))}
      </ul>
      {chosen && (
        <Dialog
          width={540}
          title={t("thunderstone.hand.level_title", { card: chosen.face.name })}
          onClose={() => setChoosing(null)}
          actions={<Button onClick={() => setChoosing(null)}>{t("ui.cancel")}</Button>}
        >
          <div className={styles.choices}>
            {chosen.levels.map((face) => (
              <CardButton
                key={face.id}
                face={face}
                hinted={board.hint?.into === face.id}
                data-testid={`into:${face.id}`}
                onClick={() => {
                  setChoosing(null);
                  void level(chosen.piece, face.id);
                }}
              />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
