// The row of buttons between the pages of one tab.

import { useText } from "../bridge/react";
import { Button } from "./Button";
import type { Choosing } from "./option";
import styles from "./PageButtons.module.css";

interface Props<T extends string> extends Choosing<T> {
  /** The pages where something waits for the player, which wear a dot. */
  waiting?: readonly string[];
}

export function PageButtons<T extends string>({ label, options, value, onChange, waiting }: Props<T>) {
  const t = useText();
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
          {waiting?.includes(page.value) && (
            <span role="img" aria-label={t("tab.ready")} className={styles.dot} />
          )}
        </Button>
      ))}
    </fieldset>
  );
}
