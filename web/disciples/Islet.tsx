// A patch of lawn on a floating rock, for one disciple to stand on.

import { classes } from "../ui";
import styles from "./Islet.module.css";

/** `--islet-lawn` changes the colour of its lawn. */
export function Islet({ className }: { className: string | undefined }) {
  return (
    <svg viewBox="0 0 170 100" className={classes(styles.islet, className)} aria-hidden="true">
      <path
        className={styles.rock}
        d="M6 24L18 54L36 60L50 82L68 80L86 98L104 78L124 76L136 54L152 50L164 24Z"
      />
      <path className={styles.shade} d="M104 30L98 60L86 97L104 77L123 75L135 53L151 49L163 24Z" />
      <ellipse className={styles.slope} cx="85" cy="25" rx="81" ry="21" />
      <ellipse className={styles.lawn} cx="85" cy="21" rx="77" ry="16" />
    </svg>
  );
}
