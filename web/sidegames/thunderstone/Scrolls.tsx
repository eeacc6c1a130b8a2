// The dialogs over the table: the rules, the log, a pile of cards, and the warnings before a loss.

import type { ReactNode } from "react";
import { useText } from "../../bridge/react";
import type { DelveLogTurn, DelvePileCard } from "../../generated/types";
import { Button, Confirm, Dialog, Heading } from "../../ui";
import { act } from "./act";
import { CardButton, Sign } from "./Card";
import type { Pile } from "./piles";
import styles from "./Scrolls.module.css";

interface Closing {
  onClose: () => void;
}

/** Its text takes the focus first, so that a long scroll opens at the top and the arrow keys move it. */
export function Reading({
  title,
  width,
  onClose,
  children,
}: Closing & { title: string; width: number; children: ReactNode }) {
  const t = useText();
  const close = <Button onClick={onClose}>{t("thunderstone.table.close")}</Button>;
  return (
    <Dialog title={title} width={width} onClose={onClose} actions={close}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <div className={styles.reading} tabIndex={0}>
        {children}
      </div>
    </Dialog>
  );
}

const SIGNS = ["attack", "magic", "light", "strength", "weight", "xp"] as const;

export function Rules({ onClose }: Closing) {
  const t = useText();
  return (
    <Reading title={t("thunderstone.table.rules")} width={720} onClose={onClose}>
      {(["goal", "turn", "battle", "score", "keys"] as const).map((topic) => (
        <div key={topic}>
          <Heading>{t(`thunderstone.rules.${topic}_title`)}</Heading>
          <p>{t(`thunderstone.rules.${topic}`)}</p>
          {topic === "battle" && (
            <p className={styles.legend}>
              {SIGNS.map((sign) => (
                <span key={sign}>
                  <Sign name={sign} size={20} />
                  {t(`thunderstone.mark.${sign}.label`, { n: "" })}
                </span>
              ))}
            </p>
          )}
        </div>
      ))}
    </Reading>
  );
}

export function Log({ log, onClose }: Closing & { log: DelveLogTurn[] }) {
  const t = useText();
  return (
    <Reading title={t("thunderstone.table.log")} width={480} onClose={onClose}>
      {log.length === 0 && <p>{t("thunderstone.log.none")}</p>}
      {log.map(({ turn, lines }) => (
        <p key={turn} className={styles.entry}>
          <b>{turn}</b>
          {lines.join("\n")}
        </p>
      ))}
    </Reading>
  );
}

export function PileScroll({ pile, cards, onClose }: Closing & { pile: Pile; cards: DelvePileCard[] }) {
  const t = useText();
  return (
    <Reading title={t(`thunderstone.pile.${pile}`)} width={cards.length > 5 ? 912 : 680} onClose={onClose}>
      {cards.length === 0 && <p>{t("thunderstone.table.empty")}</p>}
      {cards.length > 0 && (pile === "deck" || pile === "dungeon") && (
        <p>{t("thunderstone.table.unordered")}</p>
      )}
      <ul className={styles.cards}>
        {cards.map(({ face, count }) => (
          <li key={face.id}>
            <CardButton face={face} />×{count}
          </li>
        ))}
      </ul>
    </Reading>
  );
}

interface Asking extends Closing {
  title: string;
  text: string;
  confirm: string;
  onConfirm: () => unknown;
}

export function Question({ title, text, confirm, onConfirm, onClose }: Asking) {
  const t = useText();
  const go = () => {
    onClose();
    onConfirm();
  };
  return (
    <Confirm
      title={title}
      width={420}
      onClose={onClose}
      cancel={t("thunderstone.warn.back")}
      confirm={confirm}
      onConfirm={go}
    >
      <p>{text}</p>
    </Confirm>
  );
}

export function EscapeWarning({ boss, ...rest }: Closing & { boss: string; onConfirm: () => unknown }) {
  const t = useText();
  const text = t("thunderstone.warn.escape", { card: boss });
  return (
    <Question
      title={t("thunderstone.warn.escape_title")}
      text={text}
      confirm={t("thunderstone.warn.let_go")}
      {...rest}
    />
  );
}

export function GiveUp({ onClose }: Closing) {
  const t = useText();
  return (
    <Question
      title={t("thunderstone.warn.give_up_title")}
      text={t("thunderstone.warn.give_up")}
      confirm={t("thunderstone.table.give_up")}
      onConfirm={() => act({ type: "delve_leave" })}
      onClose={onClose}
    />
  );
}
