// The next goal and its time, in the message line of every screen but the halls, which have the elder's card.

import { iconArt } from "../art/icons";
import { useText } from "../bridge/react";
import type { GoalView } from "../generated/types";
import { goToGoal } from "../halls/GoalCard";
import { Art } from "../ui";
import styles from "./GoalRibbon.module.css";
import { usePlace } from "./place";

export function GoalRibbon({ goal }: { goal: GoalView }) {
  const t = useText();
  if (usePlace(({ screen }) => screen === "halls")) return null;
  return (
    <button type="button" data-testid="next-goal" className={styles.ribbon} onClick={() => goToGoal(goal)}>
      <Art src={iconArt("elder")} size={20} />
      <b>{t("hall_screen.goal")}</b>
      {goal.task}
      <span>{goal.wait}</span>
    </button>
  );
}
