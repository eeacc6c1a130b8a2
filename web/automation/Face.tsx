// A disciple in a steward's care, with a note under the name.

import { Portrait } from "../disciples/Portrait";
import type { DiscipleRow } from "../generated/types";
import styles from "./Page.module.css";

export function Face({ figure, note }: Pick<DiscipleRow, "figure" | "note">) {
  return (
    <>
      <Portrait look={figure.look} size={34} />
      <span className={styles.grow}>
        {figure.name}
        <small>{note}</small>
      </span>
    </>
  );
}
