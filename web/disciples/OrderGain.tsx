// What an order or a recruit would change for the whole sect. It is previewed only while this is on show.

import { useView } from "../bridge/react";
import type { DiscipleGainParams, GainLine } from "../generated/types";
import { classes } from "../ui";
import styles from "./OrderGain.module.css";

export function OrderGain({ command, lead }: Required<DiscipleGainParams> & { lead?: string }) {
  const view = useView("disciple_gain", { command });
  return <Changes lead={lead} lines={view?.lines ?? []} />;
}

export function Changes({ lines, lead }: { lines: GainLine[]; lead?: string | undefined }) {
  return (
    <span className={styles.changes} data-testid="gain">
      {lead && <span className={styles.lead}>{lead}</span>}
      {lines.map(({ text, loss }) => (
        <span key={text} className={classes(loss ? styles.loss : styles.gain)}>
          {text}
        </span>
      ))}
    </span>
  );
}
