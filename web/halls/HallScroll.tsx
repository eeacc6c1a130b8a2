// The scroll of one hall: a page for its levels and workers, one for its nodes and one for its recipes.

import { useState } from "react";
import { hallArt } from "../art/halls";
import { iconArt } from "../art/icons";
import { useText } from "../bridge/react";
import type { GoalView, HallDetail } from "../generated/types";
import { RateDialog } from "../panel/RateDialog";
import {
  Art,
  Breakdown,
  Button,
  ElementTag,
  Heading,
  Meter,
  ScrollCard,
  ScrollTitle,
  Seal,
  Segmented,
} from "../ui";
import { Craft } from "./Craft";
import styles from "./HallScroll.module.css";
import { Nodes } from "./Nodes";
import { Recipe } from "./Recipe";
import { type Bulk, type BulkProps, Upgrade } from "./Upgrade";
import { useVenue } from "./venue";
import { Workers } from "./Workers";

const PAGES = ["levels", "nodes", "craft"] as const;
export type Page = (typeof PAGES)[number];

/** What the player has chosen on the scroll. Its screen keeps them, and asks for the view with them. */
export interface Choices {
  page: Page;
  bulk: Bulk;
}

interface Props extends Choices {
  hall: HallDetail;
  onChoose: (choices: Partial<Choices>) => void;
}

export function HallScroll({ hall, page, bulk, onChoose }: Props) {
  const t = useText();
  const marks = { levels: "", nodes: hall.node_ready ? " ↑" : "", craft: hall.starved ? " !" : "" };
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
      {hall.level > 0 && (
        <div className={styles.pages}>
          <Segmented
            label={t("hall_screen.pages")}
            options={PAGES.map((value) => ({ value, label: t(`hall_screen.${value}`) + marks[value] }))}
            value={page}
            onChange={(page) => onChoose({ page })}
          />
        </div>
      )}
      <div key={hall.id + page} className={styles.page}>
        {hall.nodes && <Nodes hall={hall} nodes={hall.nodes} />}
        {hall.craft && <Craft hall={hall.id} craft={hall.craft} />}
        {!hall.nodes && !hall.craft && (
          <Levels hall={hall} bulk={bulk} onBulk={(bulk) => onChoose({ bulk })} />
        )}
      </div>
    </ScrollCard>
  );
}

function Levels({ hall, ...bulk }: { hall: HallDetail } & BulkProps) {
  const t = useText();
  const { isHome } = useVenue();
  const [explaining, setExplaining] = useState(false);
  return (
    <>
      {hall.lock ? <Lock goal={hall.lock} /> : <Upgrade hall={hall} {...bulk} />}
      <p className={styles.trait}>
        <b>{hall.trait_name}</b> · {hall.trait}
      </p>
      {hall.first_recipe ? (
        <>
          <Heading>{t("hall_screen.recipe")}</Heading>
          <Recipe hall={hall.id} recipe={hall.first_recipe} />
          <p className={styles.story}>{hall.story}</p>
        </>
      ) : (
        <>
          <Workers hall={hall} />
          <Breakdown
            title={t("hall_screen.multipliers")}
            breakdown={hall.breakdown}
            action={
              isHome && (
                <Button small onClick={() => setExplaining(true)}>
                  {t("hall_screen.formula")}
                </Button>
              )
            }
          />
        </>
      )}
      {explaining && <RateDialog rate="qi" hall={hall.id} onClose={() => setExplaining(false)} />}
    </>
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
