// A screen's background of far hills under the sun or the moon. It lays its children out side by side.

import type { ReactNode } from "react";
import { STARS } from "../art/stars";
import styles from "./Backdrop.module.css";

interface Props {
  /** A `grid-template-columns` value for the smallest window. Widths in pixels grow with the window. */
  columns?: string;
  children: ReactNode;
}

/** Columns grow by at most this factor, since longer lines are harder to read. */
const MOST_GROWTH = 1.4;

const growing = (columns: string) => columns.replace(/\d+px/g, `calc($& * min(var(--wide), ${MOST_GROWTH}))`);

export function Backdrop({ columns = "minmax(0, 1fr)", children }: Props) {
  return (
    <div className={styles.backdrop} style={{ gridTemplateColumns: growing(columns) }}>
      <svg
        className={styles.hills}
        viewBox="0 0 960 534"
        preserveAspectRatio="xMidYMax slice"
        aria-hidden="true"
      >
        <path className={styles.stars} d={STARS} />
        <circle className={styles.sun} cx="590" cy="78" r="46" />
        <path
          className={styles.far}
          d="M0 190Q14 96 38 98T80 210Q98 170 116 196T160 300Q196 190 228 192T290 310Q330 236 362 262T420 330Q452 150 490 152T556 290Q588 170 620 172T680 280Q720 120 756 124T822 250Q870 96 904 100T960 200V534H0Z"
        />
        <path
          className={styles.near}
          d="M0 340Q30 268 62 296T120 380Q170 300 214 330T300 410Q360 330 410 366T500 400Q560 300 610 334T700 400Q770 296 826 330T960 320V534H0Z"
        />
        <path
          className={styles.mist}
          d="M0 478q30-36 70-12q40-40 90-4q36-22 70 6q44-44 100-8q40-24 76 8q40-40 94-8q40-26 80 4q44-40 96-6q38-22 72 6q40-42 96-8q60-34 116 14V534H0Z"
        />
      </svg>
      {children}
    </div>
  );
}
