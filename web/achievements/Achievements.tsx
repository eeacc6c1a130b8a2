// The achievements screen: a medal for each, lit when earned, with the way still to go.

import { useState } from "react";
import { iconArt } from "../art/icons";
import { useText, useView } from "../bridge/react";
import { SIDE_GAMES } from "../generated/sideGames";
import type { AchievementCard, MessageKey } from "../generated/types";
import { Pages } from "../record/Pages";
import { Art, classes, Meter, Segmented, Tag, Tile } from "../ui";
import styles from "./Achievements.module.css";

const FILTERS = ["all", "ahead", "earned"] as const;

/** The icon and the name of a group of achievements: all of them, the sect's, or one side game's. */
function heading(field: string): { icon: string; label: MessageKey } {
  const game = SIDE_GAMES.find(({ id }) => id === field);
  if (game) return { icon: game.id, label: game.label };
  if (field === "sect") return { icon: "halls", label: "feat_screen.sect" };
  return { icon: "achievements", label: "feat_screen.title" };
}

export function Achievements() {
  const t = useText();
  const view = useView("achievements");
  const [filter, setFilter] = useState<(typeof FILTERS)[number]>("all");
  const [field, setField] = useState("all");
  const fields = view ? [{ id: "all", progress: view.progress }, ...view.fields] : [];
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
            <Art src={iconArt(heading(id).icon)} size={32} />
            <span className={styles.words}>
              <span className={styles.name}>
                {t(heading(id).label)}
                <small>{progress.text}</small>
              </span>
              <span aria-hidden="true" className={styles.state}>
                <Meter label={t(heading(id).label)} share={progress.share} tone="gold" />
              </span>
            </span>
          </Tile>
        ))}
      </fieldset>
      <section
        key={`${field} ${filter}`}
        aria-label={t(heading(field).label)}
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
