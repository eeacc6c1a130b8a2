// The halls screen: one mountain, the next goal, and the scroll of the picked hall.

import type { MouseEvent } from "react";
import { create } from "zustand";
import { useView } from "../bridge/react";
import { goTo, usePicked } from "../panel/place";
import { GoalCard } from "./GoalCard";
import { type Choices, HallScroll, type Page } from "./HallScroll";
import styles from "./Halls.module.css";
import { LayoutButton } from "./LayoutButton";
import { Mountain } from "./Mountain";
import { MountainRow } from "./MountainRow";
import { MoveButton } from "./MoveButton";
import { MoveCard } from "./MoveCard";
import { useMove } from "./useMove";

/** Kept outside the screen, so that they outlast a visit to another tab. */
const useChoices = create<Choices>(() => ({ bulk: 1, page: "levels" }));

export function showHall(hall: string, page: Page): void {
  useChoices.setState({ page });
  goTo("halls", hall);
}

export function Halls() {
  const { bulk, page } = useChoices();
  const picked = usePicked("halls");
  const move = useMove();
  const view = useView("halls", {
    hall: picked,
    count: bulk,
    page,
    moving: move.hall !== null,
    mountain: move.mountain,
  });
  if (!view) return null;
  const hall = view.detail;
  // The scroll follows the goal until the first click. After that a goal met must not swap the hall under the pointer.
  const keepHall = () => picked ?? goTo("halls", hall.id);
  // A radio button does that once it has changed, since drawing again in the midst of its click would undo the change.
  const onClick = (event: MouseEvent) => event.target instanceof HTMLInputElement || keepHall();
  return (
    <div className={styles.halls} onClickCapture={onClick} onChange={keepHall}>
      {move.hall ? <MoveCard hall={hall} move={move} /> : <GoalCard goal={view.goal} />}
      <Mountain view={view} move={move} />
      <div className={styles.foot}>
        <MountainRow
          mountains={view.mountains}
          shown={view.realm}
          onPick={({ realm, hall }) => (move.hall ? move.visit(realm) : goTo("halls", hall))}
        />
        <div className={styles.tools}>
          {view.layout && <LayoutButton layout={view.layout} />}
          {hall.level > 0 && <MoveButton hall={hall} move={move} />}
        </div>
      </div>
      <HallScroll hall={hall} page={page} bulk={bulk} onChoose={useChoices.setState} />
    </div>
  );
}
