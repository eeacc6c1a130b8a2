// The goal chain: choose an item and a count, weigh the plan, and follow it.

import { type FormEvent, type ReactNode, useState } from "react";
import { itemArt } from "../art/items";
import { useText, useView } from "../bridge/react";
import type { PlanView } from "../generated/types";
import { Graph } from "../production/Graph";
import { Art, Button, Meter, runCommand, Select, TextField } from "../ui";
import { play } from "../ui/sound";
import { decimalOf } from "./editing";
import { GoalForecast } from "./GoalForecast";
import own from "./GoalPage.module.css";
import styles from "./Page.module.css";

const MOST = 1e12;

export function GoalPage() {
  const t = useText();
  const [item, setItem] = useState("");
  const [digits, setDigits] = useState("1");
  const count = Number(decimalOf({ digits, exponent: 0 }));
  const sound = Number.isInteger(count) && count >= 1 && count <= MOST;
  const draft = item && sound ? { item, count } : {};
  const view = useView("goal_chain", draft);
  if (!view) return null;
  const submit = async (event: FormEvent) => {
    event.preventDefault();
    if (!item || !sound || !(await runCommand({ type: "set_goal", item, count: view.on_top ?? count })))
      return;
    play("chime");
    setItem("");
  };
  return (
    <>
      <form className={styles.row} onSubmit={submit}>
        <Select
          label={t("goal_page.what")}
          options={[{ value: "", label: t("goal_page.choose") }, ...view.items]}
          value={item}
          onChange={setItem}
        />
        <span className={styles.amount}>
          ×
          <TextField
            label={t("goal_page.count")}
            inputMode="numeric"
            maxLength={20}
            aria-invalid={!sound}
            value={digits}
            onFocus={(event) => event.target.select()}
            onChange={setDigits}
          />
        </span>
        <Button type="submit" tone="gold" disabled={!item || !sound}>
          {t(view.on_top ? "goal_page.more" : view.running ? "goal_page.replace" : "goal_page.set")}
        </Button>
        <span className={styles.grow} />
        {view.running && (
          <Button
            small
            type="button"
            onClick={() => (item ? setItem("") : runCommand({ type: "cancel_goal" }))}
          >
            {t(item ? "goal_page.keep" : "goal_page.cancel")}
          </Button>
        )}
      </form>
      {!sound && <p role="alert">{t("goal_page.bad_count")}</p>}
      {view.plan ? (
        <Plan key={view.plan.item} plan={view.plan} forecast={<GoalForecast draft={draft} />} />
      ) : (
        <p className={styles.note}>{t("goal_page.empty")}</p>
      )}
    </>
  );
}

function Plan({ plan, forecast }: { plan: PlanView; forecast: ReactNode }) {
  const t = useText();
  const [chosen, setChosen] = useState(plan.item);
  const picked = chosen in plan.steps ? chosen : plan.item;
  return (
    <>
      <div className={styles.card} data-testid="goal">
        <Art src={itemArt(plan.item)} size={36} />
        <span className={styles.grow}>
          <span className={own.line}>
            <b>{plan.title}</b>
            <small>{plan.progress.text}</small>
            {plan.status ? <b>{plan.status}</b> : forecast}
          </span>
          <Meter label={plan.title} share={plan.progress.share} text={plan.progress.text} tone="gold" />
          <small>{plan.bottleneck}</small>
        </span>
      </div>
      {plan.obstacles.length > 0 && (
        <ul className={own.obstacles} aria-label={t("goal_page.missing")}>
          {plan.obstacles.map((obstacle) => (
            <li key={obstacle}>{obstacle}</li>
          ))}
        </ul>
      )}
      <div className={own.graph}>
        <Graph label={t("goal_page.plan")} graph={plan.graph} picked={picked} onPick={setChosen} />
      </div>
      <p className={styles.note}>{plan.steps[picked]}</p>
    </>
  );
}
