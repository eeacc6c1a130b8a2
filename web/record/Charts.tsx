// The charts page: what to chart down the side, the period above, and the chart.

import { create } from "zustand";
import { iconArt } from "../art/icons";
import { itemArt } from "../art/items";
import { useText, useView } from "../bridge/react";
import type { ReadChart } from "../generated/types";
import { Art, Segmented, Select, Tile } from "../ui";
import { Chart } from "./Chart";
import styles from "./Charts.module.css";
import { Blank, Trouble, Unread } from "./Notices";
import { ExportButton, Pages } from "./Pages";
import { useHistory } from "./useHistory";

const SPANS = ["hour", "day", "week", "all"] as const;
const CURRENCIES = {
  qi: ["qi", "qi_per_s"],
  cultivation: ["cultivation"],
  insight: ["insight"],
  echoes: ["echoes"],
};
type Currency = keyof typeof CURRENCIES;

interface Choice {
  subject: Currency | "items";
  span: ReadChart["span"];
  item: string | null;
  other: string | null;
}

/** Kept outside the component, so that the choice outlasts a visit to another tab. */
const useChoice = create<Choice>(() => ({ subject: "qi", span: "day", item: null, other: null }));
const choose = useChoice.setState;

export function Charts() {
  const t = useText();
  const view = useView("record");
  const choice = useChoice();
  const items = (view?.items ?? []).map(({ id, name }) => ({ value: id, label: name }));
  const item = (items.find(({ value }) => value === choice.item) ?? items[0])?.value;
  const others = items.filter(({ value }) => value !== item);
  const other = others.find(({ value }) => value === choice.other)?.value ?? null;
  const subject = choice.subject === "items" && !item ? "qi" : choice.subject;
  const readings =
    subject === "items" ? [item, other].flatMap((id) => (id ? [`item:${id}`] : [])) : CURRENCIES[subject];
  const { answer, refusal, again } = useHistory(
    { type: "read_chart", readings, span: choice.span },
    view?.stamp,
  );
  return (
    <Pages
      page="record"
      tools={
        <>
          <Segmented
            label={t("record.period")}
            options={SPANS.map((value) => ({ value, label: t(`record.span.${value}`) }))}
            value={choice.span}
            onChange={(span) => choose({ span })}
          />
          <ExportButton part="samples" />
        </>
      }
    >
      <div className={styles.body}>
        <fieldset aria-label={t("record.subject")} className={styles.subjects}>
          {(Object.keys(CURRENCIES) as Currency[]).map((id) => (
            <Tile key={id} picked={id === subject} onClick={() => choose({ subject: id })}>
              <Art src={iconArt(id)} size={32} />
              {t(`currency.${id}`)}
            </Tile>
          ))}
          <Tile picked={subject === "items"} disabled={!item} onClick={() => choose({ subject: "items" })}>
            <Art src={item ? itemArt(item) : iconArt("storehouse")} size={32} />
            {t("record.items")}
          </Tile>
          {subject === "items" && item && (
            <>
              <Select
                label={t("record.item")}
                options={items}
                value={item}
                onChange={(id) => choose({ item: id })}
              />
              <Select
                label={t("record.compare")}
                options={[{ value: null, label: t("record.no_compare") }, ...others]}
                value={other}
                onChange={(id) => choose({ other: id })}
              />
            </>
          )}
        </fieldset>
        <div className={styles.sheet}>
          <Trouble text={answer?.trouble} />
          {!answer ? (
            <Unread refusal={refusal} retry={again} />
          ) : answer.empty ? (
            <Blank title={t("record.empty.title")} text={answer.empty} />
          ) : (
            <Chart key={choice.span} chart={answer} />
          )}
        </div>
      </div>
    </Pages>
  );
}
