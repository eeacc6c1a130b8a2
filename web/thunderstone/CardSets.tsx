// Exports the cards as a sheet, loads an edited one, and chooses which set to play.

import { useEffect, useState } from "react";
import { ask } from "../bridge";
import { useText } from "../bridge/react";
import { Button, Heading, runErrand, Segmented, toast } from "../ui";
import styles from "./Lobby.module.css";
import { Question, Reading } from "./Scrolls";

export function CardSets({ own, onOwn }: { own: boolean; onOwn: (own: boolean) => void }) {
  const t = useText();
  const [count, setCount] = useState(0);
  const [flaw, setFlaw] = useState<string | null>(null);
  /** Why the set that the game keeps can no longer be read. */
  const [damage, setDamage] = useState<string | null>(null);
  const [removing, setRemoving] = useState(false);
  const settle = (cards: number) => {
    setCount(cards);
    setDamage(null);
    onOwn(cards > 0);
  };
  useEffect(() => {
    void ask({ type: "count_own_cards" }).then(({ answer, refusal }) => {
      setCount(answer?.count ?? 0);
      setDamage(refusal);
      if (!answer?.count) onOwn(false);
    });
  }, [onOwn]);
  const load = async () => {
    const { answer, refusal } = await ask({ type: "load_own_cards" });
    setFlaw(refusal);
    if (!answer) return;
    settle(answer.count);
    toast(t("thunderstone.cards.loaded", { count: answer.count }));
  };
  const save = () => runErrand({ type: "export_cards", own });
  const remove = async () => {
    const { refusal } = await ask({ type: "forget_own_cards" });
    if (refusal) toast(refusal, "refusal");
    else settle(0);
  };
  const options = [
    { value: false, label: t("thunderstone.cards.built_in") },
    { value: true, label: t("thunderstone.cards.own", { count }) },
  ];
  return (
    <>
      <Heading>{t("thunderstone.cards.title")}</Heading>
      {count > 0 ? (
        <Segmented label={t("thunderstone.cards.title")} options={options} value={own} onChange={onOwn} />
      ) : (
        <small>{damage ?? t("thunderstone.cards.about")}</small>
      )}
      <div className={styles.row}>
        <Button small onClick={save}>
          {t("thunderstone.cards.export")}
        </Button>
        <Button small onClick={load}>
          {t("thunderstone.cards.load")}
        </Button>
        {(count > 0 || damage) && (
          <Button small onClick={() => setRemoving(true)}>
            {t("thunderstone.cards.forget")}
          </Button>
        )}
      </div>
      {flaw && (
        <Reading title={t("thunderstone.cards.refused")} width={620} onClose={() => setFlaw(null)}>
          <ul className={styles.flaws}>
            {flaw.split("\n").map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          <small>{t("thunderstone.cards.unchanged")}</small>
        </Reading>
      )}
      {removing && (
        <Question
          title={t("thunderstone.cards.forget_title")}
          text={t("thunderstone.cards.forget_about")}
          confirm={t("thunderstone.cards.forget")}
          onConfirm={remove}
          onClose={() => setRemoving(false)}
        />
      )}
    </>
  );
}
