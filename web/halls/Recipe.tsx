// What a hall makes and from what, how well it is supplied, and the choice of another recipe.

import { Fragment } from "react";
import { useText } from "../bridge/react";
import type { HallDetail, RecipeView } from "../generated/types";
import { classes, Heading, ItemChip, Select, useCommand } from "../ui";
import styles from "./Recipe.module.css";

export function Recipe({ hall, recipe }: { hall: HallDetail; recipe: RecipeView }) {
  const t = useText();
  const run = useCommand();
  const choice = hall.level > 0 && hall.recipes.length > 1 && (
    <Select
      label={t("hall_screen.recipe")}
      options={hall.recipes}
      value={recipe.id}
      onChange={(recipe) => run({ type: "set_recipes", hall: hall.id, recipes: [recipe] })}
    />
  );
  return (
    <>
      <Heading aside={choice}>{t("hall_screen.recipe")}</Heading>
      <div className={styles.recipe}>
        {recipe.inputs.map((item, index) => (
          <Fragment key={item.id}>
            {index > 0 && <b>+</b>}
            <ItemChip item={item} />
          </Fragment>
        ))}
        {recipe.inputs.length > 0 && <b>→</b>}
        <ItemChip item={recipe.output} />
      </div>
      {hall.level > 0 && (
        <p className={styles.supply}>
          <span className={classes(recipe.starved && styles.starved)}>{recipe.supply}</span>
          <span className={classes(styles.flow, recipe.starved && styles.starved)}>{recipe.flow}</span>
        </p>
      )}
    </>
  );
}
