// The multipliers behind a figure, each with its source, exactly as the core folded them.

import { useText } from "../bridge/react";
import type { BreakdownView } from "../generated/types";
import styles from "./Breakdown.module.css";

export function Breakdown({ breakdown }: { breakdown: BreakdownView }) {
  const t = useText();
  return (
    <div className={styles.breakdown}>
      <dl>
        {breakdown.steps.map((step, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: steps hold no state, and two may share a source
          <div key={index}>
            <dt>{step.source}</dt>
            <dd>{step.value}</dd>
          </div>
        ))}
      </dl>
      <p>
        <span>{t("ui.base", { value: breakdown.base })}</span>
        <span>
          {t("ui.total")} <b>{breakdown.total}</b>
        </span>
      </p>
    </div>
  );
}
