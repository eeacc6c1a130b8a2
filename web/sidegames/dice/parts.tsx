// Small pieces that the three screens share.

import type { ComponentProps } from "react";
import { useText } from "../../bridge/react";
import type { DiceDeal, DiceDie, DiceFace, DiceRun } from "../../generated/types";
import { Art, Button, classes, Heading } from "../../ui";
import { diceArt } from "./art";
import { dealerSvg, type Mood } from "./art/dealer";
import { rivalSvg } from "./art/rivals";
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

/** The fox, or the rival who takes her seat. */
export function Dealer({ mood, line, rival }: { mood: Mood; line: string; rival?: string | undefined }) {
  return (
    <div className={styles.dealer}>
      <Art svg={rival ? rivalSvg(rival, mood) : dealerSvg(mood)} />
      <p key={line}>{line}</p>
    </div>
  );
}

/** One face, flat, with the badge of its keyword. */
export function Pip({ face, changed = false }: { face: DiceFace; changed?: boolean }) {
  return (
    <span className={styles.pip} data-changed={changed}>
      {face.label}
      {face.mark && <Art src={diceArt(face.mark)} size={15} />}
    </span>
  );
}

export function Keywords({ die }: { die: DiceDie }) {
  return die.keywords.map(([mark, about]) => (
    <p key={mark} className={styles.keyword}>
      <Art src={diceArt(mark)} size={18} />
      {about}
    </p>
  ));
}

export function SellButton({ sale, onSell }: { sale: DiceDeal; onSell: () => void }) {
  const t = useText();
  const sell = () => {
    useShow.setState({ selling: null });
    onSell();
  };
  return (
    <Button tone="danger" data-testid="sell" disabled={sale.why_not !== null} onClick={sell}>
      {t("dice.shop.sell", { price: sale.price })}
    </Button>
  );
}

export function AfterSale({ run, sale }: { run: DiceRun; sale: DiceDeal }) {
  const t = useText();
  return (
    <>
      <Heading>{t("dice.shop.after_sale")}</Heading>
      {sale.why_not ? <p className={styles.note}>{sale.why_not}</p> : <Changes run={run} deal={sale} />}
    </>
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
              <Pip face={item} />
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
      {placed(die.faces).map(({ item, place }) => (
        <span
          key={place}
          role="img"
          aria-label={t("dice.face", { label: item.label, weight: item.weight, odds: item.odds.text })}
        >
          <Pip face={item} changed={changed.includes(place)} />
          <small>{item.weight}</small>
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
          <b data-way={Math.sign(Number(deal.average) - Number(run.average))}>→ {deal.average}</b>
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
