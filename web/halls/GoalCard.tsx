// The elder's advice on what to aim for next. A click picks the goal's hall, or shows its gate.

import { iconArt } from "../art/icons";
import { useText } from "../bridge/react";
import type { GoalView } from "../generated/types";
import { goTo } from "../panel/place";
import { Art, Meter } from "../ui";
import styles from "./Halls.module.css";

export function goToGoal({ hall }: GoalView): void {
  if (hall) goTo("halls", hall);
  else goTo("realm");
}

export function GoalCard({ goal }: { goal: GoalView }) {
  const t = useText();
  return (
    <button type="button" className={styles.goal} data-guide="goal" onClick={() => goToGoal(goal)}>
      <Art src={iconArt("elder")} size={44} />
      <span>
        <small className={styles.kicker}>
          {t("hall_screen.goal")}
          <span>{goal.progress.text}</span>
        </small>
        {goal.task}
      </span>
      <small className={styles.reward}>{goal.reward}</small>
      <span className={styles.way}>
        <Meter label={goal.task} share={goal.progress.share} text={goal.progress.text} tone="gold" />
        <small>{goal.wait}</small>
      </span>
    </button>
  );
}
