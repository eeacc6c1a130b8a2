// Lists the multipliers behind a figure, each with its source, exactly as the core applied them.

import type { ReactNode } from "react";
import { useText } from "../bridge/react";
import type { BreakdownStep, BreakdownView } from "../generated/types";
import styles from "./Breakdown.module.css";
import { Heading } from "./Heading";

interface Props {
  title: string;
  breakdown: BreakdownView;
  /** A control to show in the heading. The total then moves to the end of the list. */
  action?: ReactNode;
  /** Whether to also list multipliers that are not yet in force. */
  dormant?: boolean;
}

export function Breakdown({ title, breakdown, action, dormant = false }: Props) {
  const t = useText();
  const base = { source: t("ui.base"), value: breakdown.base };
  const groups = breakdown.groups.filter((group) => dormant || group.steps.length > 0);
  const total = (
    <span>
      {t("ui.total")} <b>{breakdown.total}</b>
    </span>
  );
  return (
    <div className={styles.breakdown}>
      <Heading aside={action ?? total}>{title}</Heading>
      <dl>
        <Steps steps={groups.length ? [base] : [base, ...breakdown.steps]} />
        {action && (
          <div className={styles.total}>
            <dt>{t("ui.total")}</dt>
            <dd>{breakdown.total}</dd>
          </div>
        )}
      </dl>
      {groups.map((group) => (
        <div key={group.title} className={styles.group}>
          <h4>{group.title}</h4>
          <dl>
            <Steps steps={group.steps} />
            {dormant && <Steps steps={group.dormant} className={styles.dormant} />}
          </dl>
        </div>
      ))}
    </div>
  );
}

function Steps({ steps, className }: { steps: BreakdownStep[]; className?: string }) {
  return steps.map((step, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: steps hold no state, and two may share a source
    <div key={index} className={className}>
      <dt>{step.source}</dt>
      <dd>{step.value}</dd>
    </div>
  ));
}
