// The multipliers behind a figure, each with its source, exactly as the core folded them.

import { useText } from "../bridge/react";
import type { BreakdownView } from "../generated/types";
import styles from "./Breakdown.module.css";
import { Heading } from "./Heading";

export function Breakdown({ title, breakdown }: { title: string; breakdown: BreakdownView }) {
  const t = useText();
  return (
    <div className={styles.breakdown}>
      <Heading
        aside={
          <span>
            {t("ui.total")} <b>{breakdown.total}</b>
          </span>
        }
      >
        {title}
      </Heading>
      <dl>
        <div>
          <dt>{t("ui.base")}</dt>
          <dd>{breakdown.base}</dd>
        </div>
        {breakdown.steps.map((step, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: steps hold no state, and two may share a source
          <div key={index}>
            <dt>{step.source}</dt>
            <dd>{step.value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
