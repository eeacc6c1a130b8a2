// The decrees on offer, side by side.

import { useText } from "../bridge/react";
import type { DecreeCard } from "../generated/types";
import { goTo } from "../panel/place";
import { Button, ScrollCard } from "../ui";
import styles from "./Decrees.module.css";
import { DecreeText } from "./DecreeText";

export function Offer({ cards, onKeep }: { cards: DecreeCard[]; onKeep: (card: DecreeCard) => void }) {
  const t = useText();
  return (
    <div className={styles.offer}>
      <p className={styles.banner}>{t("decrees.offer")}</p>
      <div className={styles.cards}>
        {cards.map((card) => (
          <ScrollCard key={card.row.id} label={card.row.name}>
            <div className={styles.card} data-offered={card.row.id}>
              <DecreeText card={card} />
              <div className={styles.actions}>
                <Button data-testid="look" onClick={() => goTo("decrees", card.row.id)}>
                  {t("decrees.look")}
                </Button>
                <Button tone="gold" data-testid="keep" onClick={() => onKeep(card)}>
                  {t("decrees.keep")}
                </Button>
              </div>
            </div>
          </ScrollCard>
        ))}
      </div>
    </div>
  );
}
