// A raised button. Gold is for the one thing to do next, cinnabar for what cannot be undone.

import type { ComponentProps } from "react";
import styles from "./Button.module.css";
import { classes } from "./classes";

interface Props extends ComponentProps<"button"> {
  tone?: "plain" | "gold" | "danger";
  small?: boolean;
  /** For one of a row of buttons: whether it is the chosen one. */
  picked?: boolean;
}

export function Button({ tone = "plain", small, picked, className, ...rest }: Props) {
  return (
    <button
      type="button"
      className={classes(
        styles.plain,
        tone !== "plain" && styles[tone],
        small && styles.small,
        picked && styles.picked,
        className,
      )}
      aria-pressed={picked}
      {...rest}
    />
  );
}
