// The disciples who attend a ceremony. They hold on as the island climbs, and celebrate when it arrives.

import type { Pose } from "../art/disciple";
import { Acting } from "../companions/Acting";
import type { Figure } from "../generated/types";
import styles from "./Ceremony.module.css";

const RISING: Pose[] = ["startled", "meditate", "bow"];
const ARRIVED: Pose[] = ["bow", "wave", "dance", "twirl"];

export function Attendants({ who, rising }: { who: Figure[]; rising: boolean }) {
  const poses = rising ? RISING : ARRIVED;
  return (
    <div className={styles.attendants} data-testid="attendants">
      {who.map(({ id, look }, index) => (
        <Acting key={id} look={look} pose={poses[index % poses.length] ?? "bow"} size={104} />
      ))}
    </div>
  );
}
