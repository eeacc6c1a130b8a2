// A hanging scroll: paper between two rods. What does not fit scrolls inside it.

import type { ReactNode } from "react";
import { classes } from "./classes";
import styles from "./ScrollCard.module.css";

interface Props {
  label: string;
  className?: string | undefined;
  children: ReactNode;
}

export function ScrollCard({ label, className, children }: Props) {
  return (
    <section aria-label={label} className={classes(styles.scroll, className)}>
      <div className={styles.paper}>{children}</div>
    </section>
  );
}

interface TitleProps {
  picture?: ReactNode;
  title: string;
  caption?: ReactNode;
  /** Stands at the far end, such as a level seal. */
  aside?: ReactNode;
}

/** The head of a scroll. It is set in WenKai, which has every character that a name may hold. */
export function ScrollTitle({ picture, title, caption, aside }: TitleProps) {
  return (
    <div className={styles.head}>
      {picture && <div className={styles.picture}>{picture}</div>}
      <div className={styles.words}>
        <div className={styles.line}>
          <h2>{title}</h2>
          {aside}
        </div>
        {caption && <small>{caption}</small>}
      </div>
    </div>
  );
}
