// The scroll of one hall: its level and price, its recipe, its workers and its multipliers.

import { hallArt } from "../art/halls";
import { iconArt } from "../art/icons";
import { useText } from "../bridge/react";
import type { GoalView, HallDetail } from "../generated/types";
import { Art, Breakdown, ElementTag, Meter, ScrollCard, ScrollTitle, Seal } from "../ui";
import styles from "./HallScroll.module.css";
import { Recipe } from "./Recipe";
import { type BulkProps, Upgrade } from "./Upgrade";
import { Workers } from "./Workers";

export function HallScroll({ hall, ...bulk }: { hall: HallDetail } & BulkProps) {
  const t = useText();
  return (
    <ScrollCard label={hall.name} className={styles.scroll}>
      <ScrollTitle
        picture={<Art src={hallArt(hall.id)} size={62} className={styles.picture} />}
        title={hall.name}
        caption={
          <>
            <ElementTag element={hall.element}>{hall.element_name}</ElementTag>{" "}
            {hall.level > 0 && hall.income}
          </>
        }
        aside={hall.level > 0 && <Seal>{t("hall_screen.level", { level: hall.level })}</Seal>}
      />
      {hall.lock ? <Lock goal={hall.lock} /> : <Upgrade hall={hall} {...bulk} />}
      <Recipe hall={hall} recipe={hall.recipe} />
      {hall.level > 0 ? (
        <>
          <Workers hall={hall} />

          <Breakdown title={t("hall_screen.multipliers")} breakdown={hall.breakdown} />
        </>
      ) : (
        <p className={styles.story}>{hall.story}</p>
      )}
    </ScrollCard>
  );
}

function Lock({ goal }: { goal: GoalView }) {
  const t = useText();
  return (
    <div className={styles.lock}>
      <Art src={iconArt("lock")} size={40} />
      <small>{t("hall_screen.opens")}</small>
      <b>{goal.task}</b>
      <Meter label={goal.task} share={goal.progress.share} text={goal.progress.text} />
      <small>{goal.progress.text}</small>
    </div>
  );
}
