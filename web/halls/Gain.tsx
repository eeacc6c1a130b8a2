// What a command would change for the whole sect. It is previewed only while this is on show.

import { useView } from "../bridge/react";
import type { GainLine, GainParams } from "../generated/types";
import { classes } from "../ui";
import styles from "./Gain.module.css";
import { useVenue } from "./venue";

export function Gain({ command }: Required<GainParams>) {
  const view = useView(useVenue().gainScreen, { command });
  return (
    <span className={styles.gain} data-testid="gain">
      {view ? <GainLines lines={view.lines} /> : "…"}
      {view?.note && <small>{view.note}</small>}
    </span>
  );
}

export function GainLines({ lines }: { lines: GainLine[] }) {
  return lines.map(({ text, loss }) => (
    <span key={text} className={classes(loss && styles.loss)}>
      {text}
    </span>
  ));
}
