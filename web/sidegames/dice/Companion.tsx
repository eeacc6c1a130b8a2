// The companion who stands at the table's edge and takes each throw to heart.

import type { Pose } from "../../art/disciple";
import { Posed } from "../../disciples/Posed";
import type { DiceCompanion, DiceLines } from "../../generated/types";
import { Tooltip } from "../../ui";
import styles from "./Table.module.css";

export type Reaction = keyof DiceLines;

const POSES: Record<Reaction, Pose> = {
  greeting: "wave",
  cheer: "laugh",
  wince: "startled",
  won: "dance",
  lost: "bow",
};

export function Companion({ companion, reaction }: { companion: DiceCompanion; reaction: Reaction | null }) {
  const { who, perk, lines } = companion;
  return (
    <div className={styles.companion} data-testid="companion">
      <Tooltip
        tip={
          <>
            <b>{who.name}</b>
            <p>{perk}</p>
          </>
        }
      >
        <button type="button" aria-label={who.name}>
          <Posed look={who.look} pose={reaction ? POSES[reaction] : `idle_${who.temperament}`} size={112} />
        </button>
      </Tooltip>
      {reaction && <p key={reaction}>{lines[reaction]}</p>}
    </div>
  );
}
