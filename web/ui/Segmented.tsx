// A few choices side by side. They are real radio buttons, so the arrow keys move between them.

import { useId } from "react";
import type { Choosing } from "./option";
import styles from "./Segmented.module.css";

export function Segmented<T>({ label, options, value, onChange }: Choosing<T>) {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className={styles.group}>
      {options.map((option) => (
        <label key={String(option.value)} className={styles.choice} lang={option.lang}>
          <input
            type="radio"
            name={name}
            value={String(option.value)}
            checked={option.value === value}
            disabled={option.disabled}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
