// What packs offer, as squares to pick among the keepsakes.

import { useEffect, useRef, useState } from "react";
import type { OfferedCard } from "../../generated/types";
import styles from "../../keepsakes/KeepsakeTile.module.css";
import { Art, classes, Tile, Tooltip } from "../../ui";
import { thumbnailSvg } from "./things";

/** Ten packs may hold a thousand things, so a picture is fetched and held only while its square is in sight. */
function Thumbnail({ card: { picture, frames } }: { card: OfferedCard }) {
  const square = useRef<HTMLSpanElement>(null);
  const [svg, setSvg] = useState<string | null>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the key stands for the picture
  useEffect(() => {
    let inSight = false;
    const observer = new IntersectionObserver((entries) => {
      inSight = entries.at(-1)?.isIntersecting ?? false;
      if (inSight) void thumbnailSvg(picture, frames).then((drawn) => inSight && setSvg(drawn));
      else setSvg(null);
    });
    if (square.current) observer.observe(square.current);
    return () => {
      inSight = false;
      observer.disconnect();
    };
  }, [picture.key, frames]);
  return (
    <span ref={square}>
      <Art svg={svg ?? ""} size={46} />
    </span>
  );
}

interface Props {
  cards: OfferedCard[];
  isPicked: (card: OfferedCard) => boolean;
  onPick: (card: OfferedCard) => void;
}

/** Goes inside `KeepsakeTiles`. */
export function PackTiles({ cards, isPicked, onPick }: Props) {
  return cards.map((card) => (
    <Tooltip key={card.id} tip={`${card.name} · ${card.text}`}>
      <Tile
        data-from-pack={card.id}
        aria-label={card.name}
        className={classes(styles.tile, styles.found)}
        picked={isPicked(card)}
        onClick={() => onPick(card)}
      >
        <Thumbnail card={card} />
      </Tile>
    </Tooltip>
  ));
}
