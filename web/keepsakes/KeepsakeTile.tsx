// One keepsake as a square to pick. One that is not found yet is a silhouette.

import type { ReactNode } from "react";
import { keepsakeSvg } from "../art/keepsakes";
import { useText } from "../bridge/react";
import type { KeepsakeCard } from "../generated/types";
import { Art, classes, Tile, Tooltip } from "../ui";
import styles from "./KeepsakeTile.module.css";
import { useLoaded } from "./useLoaded";

export function KeepsakeArt({ card, size }: { card: Pick<KeepsakeCard, "id" | "found">; size: number }) {
  const svg = useLoaded(card.id, () => keepsakeSvg(card.id));
  return <Art svg={svg ?? ""} size={size} className={classes(!card.found && styles.silhouette)} />;
}

export function TileGrid({ children }: { children: ReactNode }) {
  return <div className={styles.tiles}>{children}</div>;
}

interface Props {
  cards: KeepsakeCard[];
  isPicked: (card: KeepsakeCard) => boolean;
  onPick: (card: KeepsakeCard) => void;
  /** More squares, which come first. */
  children?: ReactNode;
}

export function KeepsakeTiles({ cards, isPicked, onPick, children }: Props) {
  const t = useText();
  return (
    <TileGrid>
      {children}
      {cards.map((card) => (
        <Tooltip key={card.id} tip={card.name}>
          <Tile
            data-keepsake={card.id}
            aria-label={card.found ? card.name : t("island_screen.missing", { name: card.name })}
            className={classes(styles.tile, card.found ? styles.found : styles.missing)}
            picked={isPicked(card)}
            onClick={() => onPick(card)}
          >
            <KeepsakeArt card={card} size={46} />
            {card.new && <span role="img" aria-label={t("island_screen.new")} className={styles.dot} />}
          </Tile>
        </Tooltip>
      ))}
    </TileGrid>
  );
}
