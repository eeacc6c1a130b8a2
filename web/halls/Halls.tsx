// The halls screen: one mountain, the next goal, and the scroll of the picked hall.

import { create } from "zustand";
import { useView } from "../bridge/react";
import { goTo, usePicked } from "../panel/place";
import { GoalCard } from "./GoalCard";
import { HallScroll, type Page } from "./HallScroll";
import styles from "./Halls.module.css";
import { LayoutButton } from "./LayoutButton";
import { Mountain } from "./Mountain";
import { MountainRow } from "./MountainRow";
import { MoveCard } from "./MoveCard";
import type { Bulk } from "./Upgrade";
import { useMove } from "./useMove";

/** Kept outside the screen, so that they outlast a visit to another tab. */
const useChoices = create<{ bulk: Bulk; page: Page }>(() => ({ bulk: 1, page: "levels" }));

export function showHall(hall: string, page: Page): void {
  useChoices.setState({ page });
  goTo("halls", hall);
}

export function Halls() {
  const { bulk, page } = useChoices();
  const move = useMove();
  const view = useView("halls", {
    hall: usePicked("halls"),
    count: bulk,
    page,
    moving: move.hall !== null,
    mountain: move.mountain,
  });
  if (!view) return null;
  return (
    <div className={styles.halls}>
      {move.hall ? <MoveCard hall={view.detail} move={move} /> : <GoalCard goal={view.goal} />}
      <Mountain view={view} move={move} />
      <div className={styles.foot}>
        <MountainRow
          mountains={view.mountains}
          shown={view.realm}
          onPick={({ realm, hall }) => (move.hall ? move.visit(realm) : goTo("halls", hall))}
        />
        <LayoutButton layout={view.layout} />
      </div>
      <HallScroll
        hall={view.detail}
        page={page}
        onPage={(page) => useChoices.setState({ page })}
        onMove={() => move.lift(view.detail.id)}
        bulk={bulk}
        onBulk={(bulk) => useChoices.setState({ bulk })}
      />
    </div>
  );
}
