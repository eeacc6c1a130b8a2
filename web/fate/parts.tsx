// What fate's pages share: the ground of a show, a prize's card, and the light behind it.

import type { CSSProperties, ReactNode } from "react";
import { iconArt } from "../art/icons";
import { itemArt } from "../art/items";
import { useText } from "../bridge/react";
import type { ItemAmount, WinningView } from "../generated/types";
import { Art, Button, classes, GradeTag, ItemChip } from "../ui";
import styles from "./parts.module.css";
import type { Show } from "./useShow";

const RARITIES = ["small", "medium", "large", "huge"] as const;
const GRADE_OF_RARITY = [0, 2, 3, 5];
const ICONS = {
  qi: "qi",
  insight: "insight",
  training: "seclusion",
  goods: "storehouse",
  surge: "water",
  mood: "pat",
  tokens: "token",
  chest: "chest",
  blessing: "cultivation",
  technique: "handbook",
};

export const prizeArt = (kind: WinningView["kind"]) => iconArt(ICONS[kind]);

/** Custom properties, as a style. */
export const vars = (values: Record<string, string | number>) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, value])) as CSSProperties;

export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

export function Arena({
  show,
  className,
  children,
}: {
  show: Show;
  className?: string | undefined;
  children: ReactNode;
}) {
  const t = useText();
  return (
    <div
      className={classes(styles.arena, show.skipped && styles.still, className)}
      aria-busy={show.playing}
      data-testid="arena"
    >
      {children}
      {show.playing && (
        // It covers the arena, so that the click which skips starts nothing else.
        <div className={styles.cover}>
          <Button small onClick={show.skip}>
            {t("fate_tab.skip")}
          </Button>
        </div>
      )}
    </div>
  );
}

export function RarityTag({ rarity }: { rarity: number }) {
  const t = useText();
  return (
    <GradeTag grade={GRADE_OF_RARITY[rarity] ?? 0}>
      {t(`fate_tab.rarity.${RARITIES[rarity] ?? "small"}`)}
    </GradeTag>
  );
}

/** Rays and sparks from the middle of its parent, once. `power` runs from 0 to 5. */
export function Burst({ power, size = 300 }: { power: number; size?: number }) {
  const rays = 6 + 3 * power;
  const sparks = 5 + 6 * power;
  return (
    <span className={styles.burst} style={vars({ size: `${size}px`, power })} aria-hidden="true">
      {power > 0 && (
        <svg viewBox="-50 -50 100 100" aria-hidden="true">
          {upTo(rays).map((ray) => (
            <path
              key={ray}
              d={ray % 2 ? "M0 0L-2-38H2Z" : "M0 0L-4-50H4Z"}
              transform={`rotate(${(ray * 360) / rays})`}
            />
          ))}
        </svg>
      )}
      {upTo(sparks).map((spark) => (
        <i key={spark} style={vars({ turn: `${spark * 137.5}deg`, reach: 0.25 + ((spark * 7) % 10) / 30 })} />
      ))}
    </span>
  );
}

export const powerOf = (rarity: number) => [0, 1, 3, 5][rarity] ?? 0;

export function Winnings({ winnings }: { winnings: WinningView[] }) {
  return (
    <ul className={styles.winnings} tabIndex={winnings.length > 4 ? 0 : undefined}>
      {winnings.map(({ kind, item, text }, index) => (
        <li key={text} style={vars({ order: Math.min(index, 8) })}>
          <Art src={item ? itemArt(item) : prizeArt(kind)} size={26} />
          {text}
        </li>
      ))}
    </ul>
  );
}

export function Prize({
  title,
  rarity,
  winnings,
}: {
  title: string;
  rarity: number;
  winnings: WinningView[];
}) {
  return (
    <div className={styles.prize} data-testid="prize">
      <Burst power={powerOf(rarity)} size={300 + 70 * rarity} />
      <div role="status" data-rarity={rarity}>
        <h3>
          {title} <RarityTag rarity={rarity} />
        </h3>
        <Winnings winnings={winnings} />
      </div>
    </div>
  );
}

export function Bill({ items }: { items: ItemAmount[] }) {
  return (
    <div className={styles.bill}>
      {items.map((item) => (
        <ItemChip key={item.id} item={item} inline />
      ))}
    </div>
  );
}

export function Row({ children }: { children: ReactNode }) {
  return <div className={styles.row}>{children}</div>;
}

export function Note({ children }: { children: ReactNode }) {
  return <p className={styles.note}>{children}</p>;
}

/** Words on a slip of paper, to be read against the scenery. */
export function Slip({ children }: { children: ReactNode }) {
  return <p className={styles.slip}>{children}</p>;
}
