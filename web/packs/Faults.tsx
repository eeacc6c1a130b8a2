// What is wrong with a pack: the place, the fault and the mend.

import type { PackFault } from "../generated/types";
import styles from "./Packs.module.css";

export function Faults({ faults }: { faults: PackFault[] }) {
  return (
    <ul className={styles.faults} data-testid="pack_faults">
      {faults.map(({ place, what, mend }) => (
        <li key={place + what + mend}>
          <b>{place}</b> {what} <em>{mend}</em>
        </li>
      ))}
    </ul>
  );
}
