// The faces that a die can be tipped onto, each with the score and the chance that it would leave.

import { type KeyboardEvent, useEffect, useRef } from "react";
import { useText } from "../../bridge/react";
import type { DiceNudgeChoice, DiceRun } from "../../generated/types";
import { Button } from "../../ui";
import den from "./DiceWindow.module.css";
import { act } from "./director";
import styles from "./Table.module.css";

interface Props {
  run: DiceRun;
  position: number;
  choices: DiceNudgeChoice[];
  onClose: () => void;
}

export function NudgePicker({ run, position, choices, onClose }: Props) {
  const t = useText();
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => (row.current?.lastElementChild as HTMLElement | null)?.focus(), []);
  useEffect(() => {
    const cancel = (event: globalThis.KeyboardEvent) => {
      if (event.key !== "Escape" || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      onClose();
    };
    document.addEventListener("keydown", cancel);
    return () => document.removeEventListener("keydown", cancel);
  }, [onClose]);
  const slot = run.level.hand[position] ?? 0;
  return (
    <section className={styles.picker} aria-label={t("dice.nudge.verb")}>
      <p>
        {t("dice.nudge.to", { risk: run.suspicion })}
        <Button small onClick={onClose}>
          {t("ui.cancel")}
        </Button>
      </p>
      <div ref={row}>
        {choices.map(({ face, score, odds, hits_call }) => {
          const label = run.dice[slot]?.faces[face]?.label ?? "";
          return (
            <button
              type="button"
              key={face}
              data-testid="tip"
              data-better={odds.share > run.odds.share}
              aria-label={t("dice.nudge.choice", { label, score, odds: odds.text })}
              onKeyDown={stepAside}
              onClick={() => act({ type: "dice_nudge", slot, face })}
            >
              <span className={den.pip}>{label}</span>
              <small>{hits_call ? `★ ${t("dice.nudge.call")}` : t("dice.nudge.scores", { score })}</small>
              <small>
                {odds.share > run.odds.share && "▲"}
                {odds.text}
              </small>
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
