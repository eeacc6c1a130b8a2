// A disciple in a steward's care, with a note under the name.

import { Portrait } from "../disciples/Portrait";
import type { Charge } from "../generated/types";
import styles from "./Page.module.css";

export function Face({ figure, note }: Pick<Charge, "figure" | "note">) {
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
