// A dialog with the whole formula of a figure. It is open for as long as it is rendered.

import { type ReactNode, useState } from "react";
import { useText } from "../bridge/react";
import type { BreakdownView } from "../generated/types";
import { Breakdown } from "./Breakdown";
import styles from "./Breakdown.module.css";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Switch } from "./Switch";

interface Props {
  title: string;
  /** If null, only the children are shown. */
  breakdown: BreakdownView | null;
  note?: string;
  /** Buttons before the closing one. */
  actions?: ReactNode;
  onClose: () => void;
  children?: ReactNode;
}

export function BreakdownDialog({ title, breakdown, note, actions, onClose, children }: Props) {
  const t = useText();
  const [all, setAll] = useState(false);
  const dormant = breakdown?.groups.flatMap((group) => group.dormant).length ?? 0;
  return (
    <Dialog
      title={title}
      width={breakdown?.groups.length ? 720 : 600}
      onClose={onClose}
      actions={
        <>
          <small className={styles.note}>{note}</small>
          {actions}
          <Button onClick={onClose}>{t("ui.close")}</Button>
        </>
      }
    >
      {breakdown && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long formula scrolls, also by keyboard
        <section tabIndex={0} aria-label={title} className={styles.formula}>
          <Breakdown
            title={t("breakdown.count", { count: breakdown.steps.length })}
            breakdown={breakdown}
            dormant={all}
          />
        </section>
      )}
      {dormant > 0 && (
        <Switch label={t("breakdown.dormant", { count: dormant })} checked={all} onChange={setAll} />
      )}
      {children}
    </Dialog>
  );
}
