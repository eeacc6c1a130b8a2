// The area in which a draw's animation (a show) plays, with the button that skips it.

import type { ReactNode } from "react";
import { useText } from "../bridge/react";
import { Button, classes } from "../ui";
import styles from "./Arena.module.css";
import type { Show } from "./useShow";

export function Arena({
  show,
  className,
  children,
}: {
  show: Show;
  className?: string | undefined;
  children: ReactNode;
}) {
  const t = useText();
  return (
    <div
      className={classes(styles.arena, show.skipped && styles.still, className)}
      aria-busy={show.playing}
      data-testid="arena"
    >
      {children}
      {show.playing && (
        // It covers the arena, so that the click which skips starts nothing else.
        <div className={styles.cover}>
          <Button small onClick={show.skip}>
            {t("fate_tab.skip")}
          </Button>
        </div>
      )}
    </div>
  );
}
