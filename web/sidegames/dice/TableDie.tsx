// One die on the felt: it is thrown in, bounces, hangs on an edge, and shows what it adds to the score.

import { useEffect, useRef } from "react";
import { settings } from "../../bridge";
import { useSettings, useText } from "../../bridge/react";
import { prefersStillness } from "../../bridge/stillness";
import type { DiceDie, DiceStep } from "../../generated/types";
import { Art } from "../../ui";
import { diceArt } from "./art";
import { Die } from "./die/Die";
import { TUMBLE_MS } from "./die/useTumble";
import { Key } from "./keys";
import { useShow } from "./show";
import styles from "./Table.module.css";

interface Props {
  die: DiceDie;
  position: number;
  face: number;
  rolls: number;
  poised?: boolean;
  held?: boolean;
  caption?: string;
  /** Called when the player picks this die to nudge. It is set only while the die can be nudged. */
  onReach?: (() => void) | undefined;
}

/** A die's flight from the player's edge of the table, in three bounces that match the sound. */
function flight(): Keyframe[] {
  const drift = Math.random() * 150 - 75;
  const at = (offset: number, away: number, y: number, scale: number, easing: string) => ({
    offset,
    translate: `${drift * away}px ${y}px`,
    scale,
    easing,
  });
  return [
    at(0, 1, 110, 1.2, "ease-out"),
    at(0.2, 0.6, -62, 1.25, "ease-in"),
    at(0.4, 0.3, -6, 0.96, "ease-out"),
    at(0.56, 0.12, -34, 1.08, "ease-in"),
    at(0.72, 0.03, 2, 0.98, "ease-out"),
    at(0.86, 0, -10, 1.02, "ease-in"),
    at(1, 0, 0, 1, "linear"),
  ];
}

export function stepText(t: ReturnType<typeof useText>, { kind, amount }: Pick<DiceStep, "kind" | "amount">) {
  return kind === "add" || kind === "multiply" || kind === "times"
    ? amount
    : t(`dice.step.${kind}`, { amount });
}

export function TableDie({ die, position, face, rolls, poised = false, held, caption, onReach }: Props) {
  const t = useText();
  const speed = useSettings().dice_speed;
  const steps = useShow((show) => show.steps).filter((step) => step.position === position);
  const body = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    if (rolls && !prefersStillness()) body.current?.animate(flight(), TUMBLE_MS / settings().dice_speed);
  }, [rolls]);
  useEffect(() => {
    if (steps.length && !prefersStillness()) body.current?.animate({ scale: [1.22, 1] }, 220);
  }, [steps.length]);
  const label = die.faces[face]?.label ?? "";
  const mark = die.faces[face]?.mark;
  return (
    <div className={styles.place} data-poised={poised} data-ignored={steps[0]?.kind === "ignore"}>
      <span ref={body} className={styles.body} role="img" aria-label={`${die.name} ${label}`}>
        <Die die={die} size={104} face={face} poised={poised} rolls={rolls} speed={speed} />
      </span>
      {mark && <Art src={diceArt(mark)} size={30} className={styles.keyword} />}
      {onReach ? (
        <button
          type="button"
          className={styles.reach}
          data-key={position + 1}
          aria-expanded={held}
          aria-label={t("dice.nudge.die", { name: die.name, label })}
          onClick={onReach}
        >
          <span>
            {t("dice.nudge.verb")} <Key>{position + 1}</Key>
          </span>
        </button>
      ) : (
        <span className={styles.steps}>
          {steps.length === 0 && caption}
          {steps.map(({ kind, amount }) => (
            <b key={kind} data-kind={kind}>
              {stepText(t, { kind, amount })}
            </b>
          ))}
        </span>
      )}
    </div>
  );
}
