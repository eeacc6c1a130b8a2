// The achievements screen: a medal for each, lit when earned, with the way still to go.

import { useState } from "react";
import { iconArt } from "../art/icons";
import { useText, useView } from "../bridge/react";
import type { AchievementCard } from "../generated/types";
import { Art, classes, Meter, ScrollCard, ScrollTitle, Segmented, Stage, Tag } from "../ui";
import styles from "./Achievements.module.css";

const FILTERS = ["all", "ahead", "earned"] as const;

export function Achievements() {
  const t = useText();
  const view = useView("achievements");
  const [filter, setFilter] = useState<(typeof FILTERS)[number]>("all");
  if (!view) return null;
  const cards = view.cards.filter((card) => filter === "all" || card.earned === (filter === "earned"));
  return (
    <Stage>
      <ScrollCard label={t("feat_screen.title")} className={styles.scroll}>
        <div className={styles.head}>
          <ScrollTitle
            picture={<Art src={iconArt("achievements")} size={42} />}
            title={t("feat_screen.title")}
            caption={view.progress.text}
          />
          <Meter
            label={t("feat_screen.title")}
            share={view.progress.share}
            text={view.progress.text}
            tone="gold"
          />
          <Segmented
            label={t("feat_screen.show")}
            options={FILTERS.map((value) => ({ value, label: t(`feat_screen.${value}`) }))}
            value={filter}
            onChange={setFilter}
          />
        </div>
        <ul className={styles.cards}>
          {cards.map((card) => (
            <Card key={card.id} card={card} />
          ))}
        </ul>
        {cards.length === 0 && <p className={styles.none}>{t("feat_screen.none")}</p>}
      </ScrollCard>
    </Stage>
  );
}

function Card({ card }: { card: AchievementCard }) {
  const t = useText();
  return (
    <li data-achievement={card.id} className={classes(styles.card, card.earned && styles.earned)}>
      <span className={styles.medal}>
        <Art src={iconArt(card.icon)} size={32} />
      </span>
      <div className={styles.words}>
        <div className={styles.name}>
          <h3>{card.name}</h3>
          <span role="img" aria-label={t("feat_screen.prize", { count: card.tokens })}>
            <Art src={iconArt("token")} size={18} />
            {card.tokens}
          </span>
        </div>
        <small>{card.task}</small>
        <div className={styles.state}>
          {card.earned ? (
            <Tag tone="accent-text">{t("feat_screen.earned")}</Tag>
          ) : (
            <>
              <Meter label={card.name} share={card.progress.share} text={card.progress.text} />
              <small>{card.progress.text}</small>
            </>
          )}
        </div>
      </div>
    </li>
  );
}
