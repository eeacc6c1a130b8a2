// What was won: its card, its rarity and the list of winnings.

import { iconArt } from "../art/icons";
import { itemArt } from "../art/items";
import { useText } from "../bridge/react";
import type { WinningView } from "../generated/types";
import { Art, GradeTag, vars } from "../ui";
import { Burst, powerOf } from "./Burst";
import styles from "./Prize.module.css";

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

export function RarityTag({ rarity }: { rarity: number }) {
  const t = useText();
  return (
    <GradeTag grade={GRADE_OF_RARITY[rarity] ?? 0}>
      {t(`fate_tab.rarity.${RARITIES[rarity] ?? "small"}`)}
    </GradeTag>
  );
}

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
