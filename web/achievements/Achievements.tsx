// The achievements screen: a medal for each, lit when earned, with the way still to go.

import { useState } from "react";
import { iconArt } from "../art/icons";
import { useText, useView } from "../bridge/react";
import type { AchievementCard } from "../generated/types";
import { Pages } from "../record/Pages";
import { Art, classes, Meter, Segmented, Tag, Tile } from "../ui";
import styles from "./Achievements.module.css";

const FILTERS = ["all", "ahead", "earned"] as const;
const FIELDS = {
  all: { icon: "achievements", label: "feat_screen.title" },
  sect: { icon: "halls", label: "feat_screen.sect" },
  dice: { icon: "dice", label: "tab.dice" },
  thunderstone: { icon: "thunderstone", label: "tab.thunderstone" },
} as const;

export function Achievements() {
  const t = useText();
  const view = useView("achievements");
  const [filter, setFilter] = useState<(typeof FILTERS)[number]>("all");
  const [field, setField] = useState<keyof typeof FIELDS>("all");
  const fields = view ? [{ id: "all" as const, progress: view.progress }, ...view.fields] : [];
  const cards = view?.cards.filter(
    (card) =>
      (field === "all" || card.field === field) &&
      (filter === "all" || !card.earned === (filter === "ahead")),
  );
  return (
    <Pages
      page="achievements"
      tools={
        <Segmented
          label={t("feat_screen.show")}
          options={FILTERS.map((value) => ({ value, label: t(`feat_screen.${value}`) }))}
          value={filter}
          onChange={setFilter}
        />
      }
    >
      <fieldset aria-label={t("feat_screen.fields")} className={styles.fields}>
        {fields.map(({ id, progress }) => (
          <Tile key={id} picked={id === field} onClick={() => setField(id)}>
            <Art src={iconArt(FIELDS[id].icon)} size={32} />
            <span className={styles.words}>
              <span className={styles.name}>
                {t(FIELDS[id].label)}
                <small>{progress.text}</small>
              </span>
              <span aria-hidden="true" className={styles.state}>
                <Meter label={t(FIELDS[id].label)} share={progress.share} tone="gold" />
              </span>
            </span>
          </Tile>
        ))}
      </fieldset>
      <section
        key={`${field} ${filter}`}
        aria-label={t(FIELDS[field].label)}
        className={styles.list}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it
        tabIndex={0}
      >
        <ul className={styles.cards}>
          {cards?.map((card) => (
            <Card key={card.id} card={card} />
          ))}
        </ul>
        {cards?.length === 0 && <p className={styles.none}>{t("feat_screen.none")}</p>}
      </section>
    </Pages>
  );
}

function Card({ card }: { card: AchievementCard }) {
  const t = useText();
  return (
    <li data-achievement={card.id} className={classes(styles.card, card.earned !== null && styles.earned)}>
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
            <Tag tone="accent-text">{card.earned}</Tag>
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
