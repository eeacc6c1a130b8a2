// The halls screen: the mountain, the next goal, and the scroll of the picked hall.

import { create } from "zustand";
import { useView } from "../bridge/react";
import { usePicked } from "../panel/place";
import { GoalCard } from "./GoalCard";
import { HallScroll } from "./HallScroll";
import styles from "./Halls.module.css";
import { Mountain } from "./Mountain";
import type { Bulk } from "./Upgrade";

/** Kept outside the screen, so that it outlasts a visit to another tab. */
const useBulk = create<{ bulk: Bulk }>(() => ({ bulk: 1 }));

export function Halls() {
  const { bulk } = useBulk();
  const view = useView("halls", { hall: usePicked("halls"), count: bulk });
  if (!view) return null;
  return (
    <div className={styles.halls}>
      <Mountain realm={view.realm} halls={view.halls} picked={view.detail.id} />
      <GoalCard goal={view.goal} />
      <HallScroll
        key={view.detail.id}
        hall={view.detail}
        bulk={bulk}
        onBulk={(bulk) => useBulk.setState({ bulk })}
      />
    </div>
  );
}
