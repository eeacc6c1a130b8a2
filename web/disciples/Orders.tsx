// One order for every selected disciple.

import { useState } from "react";
import { useText } from "../bridge/react";
import type { DiscipleCard, OrderMany } from "../generated/types";
import { Button, Confirm, runCommand, Tooltip, toast } from "../ui";
import { play } from "../ui/sound";
import { OrderGain } from "./OrderGain";
import styles from "./Roster.module.css";

const ROUTINE = [
  ["work", "duty.work"],
  ["study", "duty.study"],
  ["seclusion", "duty.seclusion"],
  ["temper_root", "disciple_screen.temper"],
  ["favourite", "disciple_screen.favourite"],
  ["unfavourite", "roster_screen.unfavourite"],
] as const;

export function useOrder() {
  const t = useText();
  return async (disciples: number[], order: OrderMany["order"]) => {
    const events = await runCommand({ type: "order_many", disciples, order });
    if (!events) return;
    const count = (type: string) => events.filter((event) => event.type === type).length;
    const passed = count("broke_through");
    play(passed || order === "ascend" ? "fanfare" : "click");
    if (order === "break_through") {
      toast(t("roster_screen.broke", { passed, failed: count("breakthrough_failed") }));
    }
  };
}

export function BreakthroughsGain({ disciples }: { disciples: number[] }) {
  const lead = useText()("roster_screen.if_all_succeed");
  return <OrderGain lead={lead} command={{ type: "order_many", disciples, order: "break_through" }} />;
}

interface Props {
  chosen: DiscipleCard[];
  onAll: () => void;
  onNone: () => void;
}

export function Orders({ chosen, onAll, onNone }: Props) {
  const t = useText();
  const order = useOrder();
  const [asking, setAsking] = useState(false);
  const awaiting = (what: DiscipleCard["awaits"]) =>
    chosen.filter(({ awaits }) => awaits === what).map(({ id }) => id);
  const [ready, perfected] = [awaiting("breakthrough"), awaiting("ascension")];
  const everyone = chosen.map(({ id }) => id);
  return (
    <div className={styles.orders}>
      <div className={styles.row}>
        <Button small onClick={onAll}>
          {t("roster_screen.select_all")}
        </Button>
        <Button small onClick={onNone}>
          {t("roster_screen.select_none")}
        </Button>
        <span role="status" className={styles.gap}>
          {t("roster_screen.selected", { count: chosen.length })}
        </span>
        <Tooltip tip={ready.length ? <BreakthroughsGain disciples={ready} /> : null}>
          <Button small tone="gold" disabled={!ready.length} onClick={() => order(ready, "break_through")}>
            {t("disciple_screen.break_through")} {ready.length}
          </Button>
        </Tooltip>
        <Button small tone="danger" disabled={!perfected.length} onClick={() => setAsking(true)}>
          {t("disciple_screen.ascend")} {perfected.length}
        </Button>
      </div>
      <div className={styles.row}>
        {ROUTINE.map(([name, label]) => (
          <Tooltip
            key={name}
            tip={
              chosen.length && !name.endsWith("favourite") ? (
                <OrderGain command={{ type: "order_many", disciples: everyone, order: name }} />
              ) : null
            }
          >
            <Button
              small
              data-order={name}
              className={styles.gap}
              disabled={!chosen.length}
              onClick={() => order(everyone, name)}
            >
              {t(label)}
            </Button>
          </Tooltip>
        ))}
      </div>
      {asking && (
        <Confirm
          title={t("roster_screen.ascend_many")}
          onClose={() => setAsking(false)}
          cancel={t("disciple_screen.not_yet")}
          confirm={t("disciple_screen.ascend")}
          onConfirm={() => order(perfected, "ascend").then(() => setAsking(false))}
        >
          <p>{t("roster_screen.ascend_many_note", { count: perfected.length })}</p>
          <p>
            <OrderGain command={{ type: "order_many", disciples: perfected, order: "ascend" }} />
          </p>
        </Confirm>
      )}
    </div>
  );
}
