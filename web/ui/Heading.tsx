// A section's heading: cinnabar words, a rule, and room for a note or a control at its end.

import type { ReactNode } from "react";
import styles from "./Heading.module.css";

export function Heading({ children, aside }: { children: ReactNode; aside?: ReactNode }) {
  return (
    <div className={styles.heading}>
      <h3>{children}</h3>
      <span className={styles.rule} />
      {aside}
    </div>
  );
}
