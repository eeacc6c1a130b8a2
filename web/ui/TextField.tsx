// One line of the player's own text.

import type { ComponentProps } from "react";
import styles from "./Field.module.css";

interface Props extends Omit<ComponentProps<"input">, "onChange" | "value"> {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function TextField({ label, onChange, ...rest }: Props) {
  return (
    <input
      aria-label={label}
      className={styles.field}
      spellCheck={false}
      autoComplete="off"
      onChange={(event) => onChange(event.target.value)}
      {...rest}
    />
  );
}
