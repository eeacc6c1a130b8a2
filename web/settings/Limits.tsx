// What this desktop cannot do, said beside the settings that it touches.

import { useSurroundings, useText } from "../bridge/react";
import type { Surroundings } from "../generated/types";
import styles from "./Settings.module.css";

export function Limits({ among }: { among: Surroundings["limits"] }) {
  const t = useText();
  return useSurroundings()
    .limits.filter((limit) => among.includes(limit))
    .map((limit) => (
      <p key={limit} role="note" className={styles.limit}>
        {t(`settings.limit.${limit}`)}
      </p>
    ));
}
