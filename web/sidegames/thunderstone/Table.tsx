// A game in progress: dungeon above, village in the middle, and the hand with its buttons below.

import { useEffect, useState } from "react";
import { iconArt } from "../../art/icons";
import { useText } from "../../bridge/react";
import type { DelveBoard, ThunderstoneView } from "../../generated/types";
import { Art, Button, classes, Tooltip } from "../../ui";
import { act } from "./act";
import { Sign } from "./Card";
import { Dungeon, fight } from "./Dungeon";
import { Ending } from "./Ending";
import { Hand } from "./Hand";
import { focusFirst, moveFocus, useShortcuts } from "./keys";
import type { Pile } from "./piles";
import { Speaker } from "./Reader";
import { EscapeWarning, PileScroll, Question } from "./Scrolls";
import styles from "./Table.module.css";
import { Village } from "./Village";

interface Props {
  view: ThunderstoneView;
  board: DelveBoard;
  paid: boolean;
  pile: Pile | null;
  onPile: (pile: Pile | null) => void;
  onHint: () => void;
  /** Clears the table, and goes to this chapter's page or else to the lobby. */
  onLeave: (chapter: string | null) => void;
}

const rest = () => act({ type: "delve_rest" });
const undo = () => act({ type: "delve_undo" });
const endTurn = () => act({ type: "delve_end_turn" }, "swish");

export function Table({ view, board, paid, pile, onPile, onHint, onLeave }: Props) {
  const t = useText();
  const [warning, setWarning] = useState<"boss" | "unused" | null>(null);
  const [looking, setLooking] = useState(false);
  const { hint } = board;
  const voice = hint ? null : view.voice;
  const end = () => {
    if (view.over) setLooking(false);
    else if (board.boss_escaping) setWarning("boss");
    else if (board.action === null) setWarning("unused");
    else void endTurn();
  };
  useEffect(() => {
    if (!view.over) setLooking(false);
  }, [view.over]);
  useShortcuts({
    ...Object.fromEntries(board.hall.map((foe) => [`Digit${foe.rank}`, () => fight(foe)])),
    KeyE: end,
    KeyR: rest,
    KeyZ: undo,
    KeyH: onHint,
    KeyD: () => onPile("deck"),
    KeyV: () => focusFirst("village"),
    KeyC: () => focusFirst("hand"),
    ArrowLeft: () => moveFocus(-1, 0),
    ArrowRight: () => moveFocus(1, 0),
    ArrowUp: () => moveFocus(0, -1),
    ArrowDown: () => moveFocus(0, 1),
  });
  const escaping = board.escaping
    ? t("thunderstone.table.escaping", { card: board.escaping })
    : t("thunderstone.table.none_escaping");
  return (
    <div className={styles.table}>
      <Dungeon board={board} over={view.over} onPile={onPile} />
      <Village board={board} />
      <div className={styles.strip}>
        {hint && <Art src={iconArt("elder")} size={38} />}
        {voice && <Speaker voice={voice} />}
        <p role="status" className={classes(hint?.lesson && styles.lesson, voice && styles.shared)}>
          {voice && (
            <i data-testid="voice">
              {t("thunderstone.book.named", { name: voice.reader.mate.name, text: voice.line })}
            </i>
          )}
          {view.over ? board.clock : (hint?.lesson ?? board.prompt)} {hint && <b>{hint.text}</b>}
        </p>
        {(["gold", "attack", "light"] as const).map((name) => (
          <span key={name} className={styles.holding}>
            <Sign name={name} size={20} />
            {t(`thunderstone.table.${name}`)} <b>{board[name]}</b>
          </span>
        ))}
      </div>
      <section className={styles.near} data-row="hand">
        {/* On the left, since on a small screen the pet stands over the lower right corner. */}
        <div className={styles.actions}>
          <Button
            disabled={!board.can_undo}
            aria-keyshortcuts="Z"
            data-testid="undo"
            data-repeats
            onClick={undo}
          >
            {t("thunderstone.table.undo")} <kbd>Z</kbd>
          </Button>
          <Button disabled={view.over} aria-keyshortcuts="H" data-testid="hint" onClick={onHint}>
            {t("thunderstone.table.hint")} <kbd>H</kbd>
          </Button>
          <Tooltip tip={board.action === null && t("thunderstone.table.rest_about")}>
            <Button
              disabled={board.action !== null || view.over}
              aria-keyshortcuts="R"
              data-hinted={hint?.target === "rest" || undefined}
              data-testid="rest"
              onClick={rest}
            >
              {t("thunderstone.table.rest")} <kbd>R</kbd>
            </Button>
          </Tooltip>
          <Button
            tone={board.boss_escaping ? "danger" : board.action ? "gold" : "plain"}
            className={styles.finish}
            aria-keyshortcuts="E"
            data-hinted={hint?.target === "end" || undefined}
            data-testid="end"
            onClick={end}
          >
            {t(view.over ? "thunderstone.end.result" : "thunderstone.table.end")} <kbd>E</kbd>
            {!view.over && <small>{escaping}</small>}
          </Button>
        </div>
        <Hand board={board} />
        <div className={styles.piles}>
          {(["deck", "discards"] as const).map((name) => (
            <button key={name} type="button" className={styles.pile} onClick={() => onPile(name)}>
              <span>
                <Sign name="stone" size={26} />
                {board.sizes[name]}
              </span>
              {t(`thunderstone.pile.${name}`)}
            </button>
          ))}
          {(["owned", "destroyed"] as const).map((name) => (
            <Button key={name} small onClick={() => onPile(name)}>
              {t(`thunderstone.pile.${name}`)} {board.sizes[name]}
            </Button>
          ))}
        </div>
      </section>
      {pile && board.pile && <PileScroll pile={pile} cards={board.pile} onClose={() => onPile(null)} />}
      {warning === "boss" && (
        <EscapeWarning boss={board.boss.name} onConfirm={endTurn} onClose={() => setWarning(null)} />
      )}
      {warning === "unused" && (
        <Question
          title={t("thunderstone.warn.unused_title")}
          text={t("thunderstone.warn.unused", { card: board.escaping ?? "" })}
          confirm={t("thunderstone.warn.end_anyway")}
          onConfirm={endTurn}
          onClose={() => setWarning(null)}
        />
      )}
      {view.over && view.result && !looking && (
        <Ending
          view={view}
          result={view.result}
          boss={board.boss}
          paid={paid}
          onLeave={onLeave}
          onClose={() => setLooking(true)}
        />
      )}
    </div>
  );
}
