// One recipe: what it makes from what, how it is supplied and mastered, and putting it in or out of rotation.

import { iconArt } from "../art/icons";
import type { RecipeView, RotationChange } from "../generated/types";
import { goTo } from "../panel/place";
import { ItemChip } from "../production/ItemChip";
import { Art, Button, classes, GradeTag, Meter, Tooltip } from "../ui";
import { Gain } from "./Gain";
import styles from "./Recipe.module.css";
import { runAt, useVenue } from "./venue";

export function Recipe({ hall, recipe }: { hall: string; recipe: RecipeView }) {
  const { mastery } = recipe;
  const { isHome } = useVenue();
  return (
    <div data-recipe={recipe.id} className={classes(styles.card, recipe.running && styles.running)}>
      <p className={styles.row}>
        <b>{recipe.name}</b>
        {recipe.quality && <GradeTag grade={recipe.grade}>{recipe.quality}</GradeTag>}
      </p>
      <p className={styles.goods}>
        {[...recipe.inputs, recipe.output].map((item) => (
          <button type="button" key={item.id} disabled={!isHome} onClick={() => goTo("production", item.id)}>
            {item === recipe.output && "→"}
            <ItemChip item={item} inline />
          </button>
        ))}
      </p>
      <p className={classes(styles.row, recipe.starved && styles.starved)}>
        <span>{recipe.supply}</span>
        <span className={styles.flow}>{recipe.flow}</span>
      </p>
      {recipe.porters && (
        <p className={styles.porters}>
          <Art src={iconArt("porter")} size={22} />
          {recipe.porters}
        </p>
      )}
      {recipe.byproduct && <p>{recipe.byproduct}</p>}
      {mastery && (
        <div>
          <p className={styles.row}>
            {mastery.name}
            <Meter label={mastery.name} share={mastery.progress.share} text={mastery.note} />
          </p>
          {recipe.running && mastery.note}
        </div>
      )}
      <RotationButtons hall={hall} changes={recipe.changes} />
    </div>
  );
}

export function RotationButtons({ hall, changes }: { hall: string; changes: RotationChange[] }) {
  const venue = useVenue();
  if (changes.length === 0) return null;
  return (
    <p className={styles.changes}>
      {changes.map(({ label, recipes }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a button keeps the focus as its label changes
        <Tooltip key={index} tip={<Gain command={{ type: "set_recipes", hall, recipes }} />}>
          <Button small onClick={() => runAt(venue, { type: "set_recipes", hall, recipes })}>
            {label}
          </Button>
        </Tooltip>
      ))}
    </p>
  );
}
