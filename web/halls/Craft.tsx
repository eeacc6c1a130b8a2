// A hall's recipes and its teleport array.

import { useText } from "../bridge/react";
import type { CraftView } from "../generated/types";
import { Heading, runCommand, Segmented } from "../ui";
import styles from "./HallScroll.module.css";
import { Recipe } from "./Recipe";

const PRIORITIES = [null, "first", "normal", "last"] as const;

export function Craft({ hall, craft }: { hall: string; craft: CraftView }) {
  const t = useText();
  const { array } = craft;
  return (
    <>
      {craft.slots && <p className={styles.note}>{craft.slots}</p>}
      {craft.note && <p className={styles.trait}>{craft.note}</p>}
      {craft.recipes.map((recipe) => (
        <Recipe key={recipe.id} hall={hall} recipe={recipe} />
      ))}
      {array && (
        <>
          <Heading aside={array.spare}>{t("hall_craft.array")}</Heading>
          <Segmented
            label={t("hall_craft.array")}
            options={PRIORITIES.map((value) => ({
              value,
              label: t(`hall_craft.${value ?? "none"}`),
              disabled: value !== null && !array.can_have,
            }))}
            value={array.priority}
            onChange={(priority) => runCommand({ type: "set_array", hall, priority })}
          />
          <p className={styles.note}>{t("hall_craft.array_note")}</p>
        </>
      )}
    </>
  );
}
