// The small pieces of layout that fate's pages share.

import type { ReactNode } from "react";
import type { ItemAmount } from "../generated/types";
import { ItemChip } from "../production/ItemChip";
import styles from "./parts.module.css";

export function Cost({ items }: { items: ItemAmount[] }) {
  return (
    <div className={styles.cost}>
      {items.map((item) => (
        <ItemChip key={item.id} item={item} inline />
      ))}
    </div>
  );
}

export function Row({ children }: { children: ReactNode }) {
  return <div className={styles.row}>{children}</div>;
}

export function Note({ children }: { children: ReactNode }) {
  return <p className={styles.note}>{children}</p>;
}

/** Words on a slip of paper, to be read against the scenery. */
export function Slip({ children }: { children: ReactNode }) {
  return <p className={styles.slip}>{children}</p>;
}
