// The roster, with its sorting and filters. A small sect is shown on islands, and a larger one as tiles.

import { useCallback, useState } from "react";
import { iconArt } from "../art/icons";
import { useText } from "../bridge/react";
import { ThunderOffer } from "../fate/ThunderOffer";
import type { DisciplesView } from "../generated/types";
import { goAfresh, goTo } from "../panel/place";
import { Art, Button, classes, Select, Tooltip } from "../ui";
import { useListing } from "./listing";
import { BreakthroughsGain, Orders, useOrder } from "./Orders";
import styles from "./Roster.module.css";
import { EmptySeat, Seat } from "./Seat";

const MOST_ISLANDS = 8;
const MOST_LARGE_TILES = 15;
const SORTS = ["joined", "stage", "grade", "duty", "root"] as const;
const STATES = ["all", "ready", "perfected", "points"] as const;
const DUTIES = ["work", "study", "seclusion", "expedition"] as const;

interface Props {
  view: DisciplesView;
  onOpen: (dialog: "recruiting" | "honour" | "echoes") => void;
}

export function Roster({ view, onOpen }: Props) {
  const t = useText();
  const order = useOrder();
  const { sort, show } = useListing();
  const [ticked, setTicked] = useState<number[] | null>(null);
  const selecting = ticked !== null;
  const choose = useCallback(
    (id: number) => {
      if (!selecting) return goTo("disciples", String(id));
      setTicked((ids) => ids && (ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]));
    },
    [selecting],
  );
  const islands = view.seats <= MOST_ISLANDS;
  const large = !islands && view.seats <= MOST_LARGE_TILES;
  return (
    <section aria-label={t("tab.disciples")} className={styles.roster}>
      <div className={styles.tools}>
        <Button
          tone={view.can_recruit ? "gold" : "plain"}
          data-guide="recruit"
          onClick={() => onOpen("recruiting")}
        >
          {t("roster_screen.recruit")}{" "}
          <small>{t("ui.progress", { done: view.seats - view.free_seats, target: view.seats })}</small>
        </Button>
        <Button small onClick={() => onOpen("honour")}>
          {t("honour.button")}
        </Button>
        <span className={styles.gap} />
        <Select
          label={t("roster_screen.filter")}
          value={show}
          options={[
            ...STATES.map((value) => ({ value, label: t(`roster_screen.show.${value}`) })),
            { value: "favourite" as const, label: t("disciple_screen.favourite") },
            ...DUTIES.map((value) => ({ value, label: t(`duty.${value}`) })),
          ]}
          onChange={(show) => useListing.setState({ show })}
        />
        <Select
          label={t("roster_screen.sort_by")}
          value={sort}
          options={SORTS.map((value) => ({ value, label: t(`roster_screen.sort.${value}`) }))}
          onChange={(sort) => useListing.setState({ sort })}
        />
        <Button small tone={selecting ? "gold" : "plain"} onClick={() => setTicked(selecting ? null : [])}>
          {t(selecting ? "roster_screen.done" : "roster_screen.select")}
        </Button>
      </div>
      <ul className={classes(styles.seats, islands ? styles.islands : styles.tiles, large && styles.large)}>
        {view.roster.map((disciple) => (
          <Seat
            key={disciple.id}
            disciple={disciple}
            island={islands}
            large={large}
            selecting={selecting}
            picked={ticked ? ticked.includes(disciple.id) : disciple.id === view.picked?.id}
            onChoose={choose}
          />
        ))}
        {show === "all" && view.free_seats > 0 && (
          <EmptySeat count={view.free_seats} island={islands} onClick={() => onOpen("recruiting")} />
        )}
        {show !== "all" && !view.roster.length && (
          <li className={styles.note}>{t("roster_screen.no_match")}</li>
        )}
      </ul>
      <ThunderOffer />
      {ticked ? (
        <Orders
          chosen={view.roster.filter(({ id }) => ticked.includes(id))}
          onAll={() => setTicked(view.roster.map(({ id }) => id))}
          onNone={() => setTicked([])}
        />
      ) : (
        <div className={styles.note}>
          <Art src={iconArt("elder")} size={32} />
          <p>{view.pat_note}</p>
          <Button
            small
            tone={view.scene_waits ? "gold" : "plain"}
            data-testid="companions"
            onClick={() => goAfresh("companions")}
          >
            {t("tab.companions") + (view.scene_waits ? " !" : "")}
          </Button>
          {view.has_echoes && (
            <Button small onClick={() => onOpen("echoes")}>
              {t("held_post.button")}
            </Button>
          )}
          {view.ready.length > 1 && (
            <Tooltip tip={<BreakthroughsGain disciples={view.ready} />}>
              <Button small tone="gold" onClick={() => order(view.ready, "break_through")}>
                {t("roster_screen.all_break", { count: view.ready.length })}
              </Button>
            </Tooltip>
          )}
        </div>
      )}
    </section>
  );
}
