// One choice from a list that drops down. The list is drawn by the page, in the game's own style.

import styles from "./Field.module.css";
import type { Option } from "./option";

interface Props<T> {
  label: string;
  options: readonly Option<T>[];
  value: T;
  onChange: (value: T) => void;
}

export function Select<T extends string | number | null>({ label, options, value, onChange }: Props<T>) {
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
