// The choices of a nudge or a palm, each with the score and the chance that it would leave.

import type { KeyboardEvent } from "react";
import { useText } from "../../bridge/react";
import type { DiceRun, DiceTrick } from "../../generated/types";
import { Button, takeFocus, useKeyDown } from "../../ui";
import { act } from "./director";
import { Pip } from "./parts";
import { type Reach, useShow } from "./show";
import styles from "./Table.module.css";

const close = () => useShow.setState({ reach: null });

export function TrickPicker({ run, reach }: { run: DiceRun; reach: Reach }) {
  const t = useText();
  useKeyDown(document, (event) => {
    if (event.key !== "Escape" || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    close();
  });
  const { hand, lying, sleeve } = run.level;
  const spare = sleeve.find(({ slot }) => slot === reach.slot);
  const choices = spare ? spare.palms : (lying?.nudges[hand.indexOf(reach.slot)] ?? []);
  const best = choices.toSorted((a, b) => a.odds.share - b.odds.share || a.score - b.score).at(-1);
  // A nudge is known by the face that it brings, and a palm by the face that it takes away.
  const faceOf = ({ slot, face }: DiceTrick) =>
    run.dice[slot]?.faces[spare ? (lying?.faces[hand.indexOf(slot)] ?? 0) : face];
  const play = ({ slot, face }: DiceTrick) =>
    act(spare ? { type: "dice_palm", spare: spare.slot, slot } : { type: "dice_nudge", slot, face });
  return (
    <section className={styles.picker} aria-label={t(spare ? "dice.palm.verb" : "dice.nudge.verb")}>
      <p>
        {spare
          ? t("dice.palm.to", { label: run.dice[spare.slot]?.faces[spare.face]?.label || "□" })
          : t("dice.nudge.to", { risk: run.risk })}
        <Button small onClick={close}>
          {t("ui.cancel")}
        </Button>
      </p>
      <div>
        {choices.map((choice) => {
          const { score, odds, calls, risk } = choice;
          const face = faceOf(choice);
          const words = { label: face?.label ?? "", score, odds: odds.text };
          return (
            <button
              type="button"
              key={`${choice.slot} ${choice.face}`}
              ref={choice === best ? takeFocus : undefined}
              data-testid="tip"
              data-best={choice === best}
              data-better={odds.share > run.odds.share}
              aria-label={t(spare ? "dice.palm.choice" : "dice.nudge.choice", words)}
              onKeyDown={stepAside}
              onClick={() => play(choice)}
            >
              {face && <Pip face={face} />}
              <small>
                {calls.some((call) => !lying?.calls.includes(call)) && "★"}
                {t("dice.nudge.scores", { score })}
              </small>
              <small>
                {odds.share > run.odds.share && "▲"}
                {odds.text}
              </small>
              {!spare && risk < run.risk && <small>{t("dice.nudge.safe")}</small>}
            </button>
          );
        })}
      </div>
    </section>
  );
}

function stepAside({ key, currentTarget }: KeyboardEvent) {
  const next = { ArrowLeft: currentTarget.previousSibling, ArrowRight: currentTarget.nextSibling }[key];
  (next as HTMLElement | null | undefined)?.focus();
}
