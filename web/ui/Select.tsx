// One choice from a list that drops down. The list is drawn by the page, in the game's own style.

import styles from "./Field.module.css";
import type { Choosing } from "./option";

export function Select<T extends string | number | null>({ label, options, value, onChange }: Choosing<T>) {
  const choose = (key: string) => {
    const chosen = options.find((option) => String(option.value) === key);
    if (chosen) onChange(chosen.value);
  };
  return (
    <select
      aria-label={label}
      className={styles.select}
      value={String(value)}
      onChange={(event) => choose(event.target.value)}
    >
      {options.map((option) => (
        <option key={String(option.value)} value={String(option.value)} disabled={option.disabled}>
          {option.label}
        </option>
      ))}
    </select>
  );
}
