// What each call pays, and how often the dice make it. Those that the throw makes light up.

import { useText } from "../../bridge/react";
import type { DiceCall } from "../../generated/types";
import { Tooltip } from "../../ui";
import styles from "./Calls.module.css";

interface Props {
  calls: DiceCall[];
  made?: string[];
  /** A row of plaques on the table's rim, or a list in the ledger. */
  layout: "plaques" | "list";
}

export function Calls({ calls, made = [], layout }: Props) {
  const t = useText();
  return (
    <section className={styles[layout]} aria-label={t("dice.level.calls")}>
      {calls.map(({ id, name, about, pay, odds }) => (
        <Tooltip key={id} tip={`${about} ${t("dice.level.call_odds", { odds: odds.text })}`}>
          <button type="button" className={styles.call} data-call={id} data-made={made.includes(id)}>
            <b>{name}</b>
            <small>{odds.text}</small>
            <span>{pay}</span>
          </button>
        </Tooltip>
      ))}
    </section>
  );
}
