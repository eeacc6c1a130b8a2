// The row of buttons between the pages of one tab.

import { Button } from "./Button";
import type { Choosing } from "./option";
import styles from "./PageButtons.module.css";

export function PageButtons<T extends string>({ label, options, value, onChange }: Choosing<T>) {
  return (
    <fieldset aria-label={label} className={styles.pages}>
      {options.map((page) => (
        <Button
          key={page.value}
          data-page={page.value}
          picked={page.value === value}
          onClick={() => onChange(page.value)}
        >
          {page.label}
        </Button>
      ))}
    </fieldset>
  );
}
