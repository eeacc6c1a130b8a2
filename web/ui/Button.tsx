// A raised button. Gold is for the one thing to do next, cinnabar for what cannot be undone.

import type { ComponentProps } from "react";
import styles from "./Button.module.css";
import { classes } from "./classes";

interface Props extends ComponentProps<"button"> {
  tone?: "plain" | "gold" | "danger";
  small?: boolean;
}

export function Button({ tone = "plain", small, className, ...rest }: Props) {
  return (
    <button
      type="button"
      className={classes(styles.plain, tone !== "plain" && styles[tone], small && styles.small, className)}
      {...rest}
    />
  );
}
