// Small pieces that the three screens share.

import type { ComponentProps } from "react";
import { useText } from "../../bridge/react";
import type { DiceDeal, DiceDie, DiceRun } from "../../generated/types";
import { Art, Button, classes } from "../../ui";
import { diceArt } from "./art";
import { dealerSvg, type Mood } from "./art/dealer";
import styles from "./DiceWindow.module.css";
import { Key } from "./keys";
import { useShow } from "./show";

/** Pairs each item with its place, which is what tells dice, faces and offers apart. */
export const placed = <T,>(items: readonly T[]) => items.map((item, place) => ({ item, place }));

export function Chips({ count, size = 18 }: { count: number | string; size?: number }) {
  return (
    <span className={styles.chips}>
      <Art src={diceArt("chip")} size={size} />
      {count}
    </span>
  );
}

/** The main button. Space presses it, or only Enter where repeated Spaces must not skip a screen. */
export function MainButton({
  enter,
  children,
  className,
  onClick,
  ...rest
}: ComponentProps<"button"> & { enter?: boolean }) {
  const t = useText();
  const justEnded = useShow((show) => show.justEnded);
  return (
    <Button
      tone="gold"
      className={classes(styles.main, className)}
      data-key={enter ? "enter" : "space enter"}
      data-testid="main"
      {...rest}
      aria-disabled={justEnded || rest["aria-disabled"]}
      onClick={justEnded ? undefined : onClick}
    >
      {children}
      <Key>{enter ? "Enter" : t("dice.space")}</Key>
    </Button>
  );
}

export function Dealer({
  mood,
  line,
  className,
}: {
  mood: Mood;
  line: string;
  className?: string | undefined;
}) {
  return (
    <div className={classes(styles.dealer, className)}>
      <Art svg={dealerSvg(mood)} />
      <p key={line}>{line}</p>
    </div>
  );
}

export function FaceTable({ die }: { die: DiceDie }) {
  const t = useText();
  if (die.kind === "blank") return null;
  const faces = placed(die.faces);
  return (
    <table className={styles.faces}>
      <tbody>
        <tr>
          <th scope="row">{t("dice.faces")}</th>
          {faces.map(({ item, place }) => (
            <td key={place}>
              <span className={styles.pip}>{item.label}</span>
            </td>
          ))}
        </tr>
        <tr>
          <th scope="row">{t("dice.weights")}</th>
          {faces.map(({ item, place }) => (
            <td key={place}>{item.weight}</td>
          ))}
        </tr>
        <tr>
          <th scope="row">{t("dice.chances")}</th>
          {faces.map(({ item, place }) => (
            <td key={place}>{item.odds.text}</td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

/** A die's faces in a row, each over its weight. Those that are `changed` stand out. */
export function FaceStrip({ die, changed = [] }: { die: DiceDie; changed?: number[] }) {
  const t = useText();
  if (die.kind === "blank") return null;
  return (
    <span className={styles.strip}>
      {placed(die.faces).map(({ item: { label, weight, odds }, place }) => (
        <span key={place} role="img" aria-label={t("dice.face", { label, weight, odds: odds.text })}>
          <span className={styles.pip} data-changed={changed.includes(place)}>
            {label}
          </span>
          <small>{weight}</small>
        </span>
      ))}
    </span>
  );
}

/** What a deal does to the chance of clearing the next level, and to the average throw. */
export function Changes({ run, deal }: { run: DiceRun; deal: DiceDeal }) {
  const t = useText();
  return (
    <>
      {deal.odds && (
        <span className={styles.change}>
          {t("dice.shop.clears")}
          <b data-way={Math.sign(deal.odds.share - run.odds.share)}>→ {deal.odds.text}</b>
        </span>
      )}
      {deal.average && (
        <span className={styles.change}>
          {t("dice.shop.per_throw")}
          <b data-way={Math.sign(Number(deal.average) - Number(run.average))}>
            {run.average} → {deal.average}
          </b>
        </span>
      )}
    </>
  );
}

/** Says which die is the lowest, beside the blessings that drop it. */
export function LowestDieNote({ blessing }: { blessing: string }) {
  const t = useText();
  return blessing === "pauper" || blessing === "borrow" ? <p>{t("dice.lowest_die")}</p> : null;
}

export function Figures({ rows }: { rows: [string, string | number][] }) {
  return (
    <dl className={styles.figures}>
      {rows.flatMap(([label, value]) => [<dt key={label}>{label}</dt>, <dd key={`${label}=`}>{value}</dd>])}
    </dl>
  );
}
