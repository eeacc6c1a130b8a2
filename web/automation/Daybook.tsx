// What the stewards did and why, latest first.

import { iconArt } from "../art/icons";
import { useText } from "../bridge/react";
import type { LogLine } from "../generated/types";
import { Art, ScrollCard, ScrollTitle } from "../ui";
import styles from "./Page.module.css";
import { mechanism } from "./pages";

export function Daybook({ lines }: { lines: LogLine[] }) {
  const t = useText();
  return (
    <ScrollCard label={t("auto_screen.log")}>
      <ScrollTitle title={t("auto_screen.log")} />
      {lines.length === 0 && <p className={styles.note}>{t("auto_screen.empty_log")}</p>}
      <ol className={styles.log} tabIndex={lines.length ? 0 : -1} aria-label={t("auto_screen.log")}>
        {lines.map((line, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: lines hold no state, and two may read the same
          <li key={index}>
            <Art src={iconArt(mechanism(line.steward).icon)} size={22} />
            <span>
              {line.what}
              <small>{t("ui.joined", { first: line.why, second: line.when })}</small>
            </span>
          </li>
        ))}
      </ol>
    </ScrollCard>
  );
}
