// A bar that shows how far along something is.

import styles from "./Meter.module.css";
import { percentOf } from "./share";

interface Props {
  label: string;
  /** From 0 to 1. */
  share: number;
  /** What a screen reader says in place of a percentage. */
  text?: string;
  tone?: "jade" | "gold" | "accent";
}

export function Meter({ label, share, text, tone = "jade" }: Props) {
  const width = percentOf(share);
  return (
    <span
      role="progressbar"
      aria-label={label}
      aria-valuenow={Number.parseInt(width, 10)}
      aria-valuetext={text}
      className={styles.meter}
    >
      <span className={styles[tone]} style={{ width }} />
    </span>
  );
}
