// Exports the cards as a sheet, loads an edited one, and chooses which set to play.

import { useEffect, useState } from "react";
import { ask } from "../../bridge";
import { useText } from "../../bridge/react";
import type { LoadOwnCards, SheetReview, ThunderstoneView } from "../../generated/types";
import { Button, Heading, runCommand, runRequest, Segmented, Select, toast } from "../../ui";
import styles from "./Lobby.module.css";
import { Question } from "./Scrolls";
import { SheetReviewDialog } from "./SheetReviewDialog";

const choose = (own: boolean) => runCommand({ type: "delve_choose_set", own });

/** `onUsable` is told whether this computer has a set of the player's own that can be played. */
export function CardSets({
  view,
  onUsable,
}: {
  view: ThunderstoneView;
  onUsable?: (usable: boolean) => void;
}) {
  const t = useText();
  const [count, setCount] = useState(0);
  const [review, setReview] = useState<SheetReview | null>(null);
  /** Why the set that the game keeps cannot be read. */
  const [damage, setDamage] = useState<string | null>(null);
  const [removing, setRemoving] = useState(false);
  const own = view.own_set && count > 0;
  const settle = (cards: number) => {
    setCount(cards);
    setDamage(null);
    onUsable?.(cards > 0);
    void choose(cards > 0);
  };
  useEffect(() => {
    void ask({ type: "count_own_cards" }).then(({ answer, refusal }) => {
      setCount(answer?.count ?? 0);
      setDamage(refusal);
      onUsable?.(Boolean(answer?.count));
    });
  }, [onUsable]);
  const read = async (request: LoadOwnCards) => {
    const { answer, refusal } = await ask(request);
    if (refusal) toast(refusal, "refusal");
    if (!answer) return;
    setReview(answer.loaded ? null : answer);
    if (!answer.loaded) return;
    settle(answer.loaded);
    toast(t("thunderstone.cards.loaded", { count: answer.loaded }));
  };
  const save = () => runRequest({ type: "export_cards", own });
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
      {view.pack_sets.length > 0 ? (
        <PackSetChoice view={view} own={own} count={count} />
      ) : count > 0 ? (
        <Segmented label={t("thunderstone.cards.title")} options={options} value={own} onChange={choose} />
      ) : (
        <small>{damage ?? t("thunderstone.cards.about")}</small>
      )}
      {view.pack_sets.length > 0 && damage && <small>{damage}</small>}
      <div className={styles.row}>
        <Button small onClick={save}>
          {t("thunderstone.cards.export")}
        </Button>
        <Button small onClick={() => read({ type: "load_own_cards" })}>
          {t("thunderstone.cards.load")}
        </Button>
        {(count > 0 || damage) && (
          <Button small onClick={() => setRemoving(true)}>
            {t("thunderstone.cards.forget")}
          </Button>
        )}
      </div>
      {review && (
        <SheetReviewDialog
          review={review}
          onReread={(encoding, accept) => read({ type: "load_own_cards", encoding, accept })}
          onClose={() => setReview(null)}
        />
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

/** With the packs' sets there are too many for a row of buttons. Only a pack's ref holds a slash. */
function PackSetChoice({ view, own, count }: { view: ThunderstoneView; own: boolean; count: number }) {
  const t = useText();
  const options = [
    { value: "built_in", label: t("thunderstone.cards.built_in") },
    ...(count > 0 ? [{ value: "own", label: t("thunderstone.cards.own", { count }) }] : []),
    ...view.pack_sets.map(({ ref, name }) => ({ value: ref, label: name })),
  ];
  return (
    <Select
      label={t("thunderstone.cards.title")}
      options={options}
      value={view.pack_set ?? (own ? "own" : "built_in")}
      onChange={(set) =>
        runCommand({ type: "delve_choose_set", own: set === "own", pack_set: set.includes("/") ? set : null })
      }
    />
  );
}
