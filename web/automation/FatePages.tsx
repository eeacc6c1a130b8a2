// The pages of the stewards of furnaces and expeditions.

import { useText, useView } from "../bridge/react";
import type { AutoRefineView, FurnaceOrder, FurnaceRow, SetAutoDispatch, Sieve } from "../generated/types";
import { Button, Heading, runCommand, Segmented, Select, Switch, upTo } from "../ui";
import { shareOptions } from "./editing";
import { Face } from "./Face";
import styles from "./Page.module.css";

const BUDGETS = [0, 1, 2, 3, 5, 10, 20, 50];

export function RefinePage() {
  const t = useText();
  const view = useView("auto_refine");
  if (!view) return null;
  const set = (share: number, take_pills: boolean) =>
    runCommand({ type: "set_auto_refine", share, take_pills });
  return (
    <>
      <Heading>{t("refine_page.furnaces")}</Heading>
      {view.furnaces.map((row) => (
        <Furnace key={row.kind} row={row} most={view.most_kept} />
      ))}
      <div className={styles.row}>
        <span className={styles.grow}>{t("refine_page.share")}</span>
        <Segmented
          label={t("refine_page.share")}
          options={shareOptions(view.share)}
          value={view.share}
          onChange={(share) => set(share, view.take_pills)}
        />
      </div>
      <Switch
        label={t("refine_page.take_pills")}
        checked={view.take_pills}
        onChange={(take) => set(view.share, take)}
      />
      <Consecration view={view} />
    </>
  );
}

function Furnace({ row, most }: { row: FurnaceRow; most: number }) {
  const t = useText();
  const kind = t(`refine_page.${row.kind}`);
  const set = (changes: Partial<FurnaceOrder>) =>
    runCommand({ type: "set_furnace_order", kind: row.kind, order: { ...row.order, ...changes } });
  const counts = upTo(most + 1).map((count) => ({
    value: count,
    label: count ? t("refine_page.under", { count }) : t("refine_page.never"),
  }));
  return (
    <div className={styles.card}>
      <span className={styles.grow}>
        <b>{kind}</b>
        <small>{row.status}</small>
      </span>
      <Select
        label={t("refine_page.form", { kind })}
        options={[{ value: null, label: t("refine_page.strongest") }, ...row.forms]}
        value={row.order.form}
        onChange={(form) => set({ form })}
      />
      <Select
        label={t("refine_page.keep", { kind })}
        options={counts}
        value={row.order.keep}
        onChange={(keep) => set({ keep })}
      />
    </div>
  );
}

function Consecration({ view }: { view: AutoRefineView }) {
  const t = useText();
  const { wanted, least_grade, least_affixes } = view.aim;
  const set = (changes: Partial<Sieve>, rerolls = view.rerolls) =>
    runCommand({ type: "set_auto_consecrate", aim: { ...view.aim, ...changes }, rerolls });
  const others = view.affixes.filter(({ value }) => !wanted.includes(value));
  return (
    <>
      <Heading>{t("refine_page.consecrate")}</Heading>
      <div className={styles.wrap}>
        <Select
          label={t("refine_page.least_affixes")}
          options={upTo(view.most_affixes + 1)
            .slice(1)
            .map((count) => ({
              value: count,
              label: t("refine_page.affixes", { count }),
            }))}
          value={least_affixes}
          onChange={(count) => set({ least_affixes: count })}
        />
        <Select
          label={t("refine_page.least_grade")}
          options={view.grades.map((grade, value) => ({ value, label: t("refine_page.grade", { grade }) }))}
          value={least_grade}
          onChange={(grade) => set({ least_grade: grade })}
        />
        <Select
          label={t("refine_page.budget")}
          options={BUDGETS.map((count) => ({
            value: count,
            label: count ? t("refine_page.rerolls", { count }) : t("refine_page.no_rerolls"),
          }))}
          value={view.rerolls}
          onChange={(rerolls) => set({}, rerolls)}
        />
        <Select
          label={t("refine_page.add_affix")}
          options={[{ value: "", label: t("refine_page.add_affix") }, ...others]}
          value=""
          onChange={(affix) => affix && set({ wanted: [...wanted, affix] })}
        />
        {view.affixes
          .filter(({ value }) => wanted.includes(value))
          .map(({ value, label }) => (
            <Button
              key={value}
              small
              aria-label={t("auto_screen.remove", { name: label })}
              onClick={() => set({ wanted: wanted.filter((each) => each !== value) })}
            >
              {label} ×
            </Button>
          ))}
      </div>
      <p className={styles.note}>{t("refine_page.note", { count: view.to_reroll })}</p>
    </>
  );
}

export function DispatchPage() {
  const t = useText();
  const view = useView("auto_dispatch");
  if (!view) return null;
  const { share, farewell, youth } = view;
  const set = (changes: Partial<SetAutoDispatch>) =>
    runCommand({ type: "set_auto_dispatch", share, farewell, youth, ...changes });
  return (
    <>
      <Heading>{t("dispatch_page.share")}</Heading>
      <Segmented
        label={t("dispatch_page.share")}
        options={shareOptions(view.share)}
        value={view.share}
        onChange={(chosen) => set({ share: chosen })}
      />
      <p className={styles.note}>{t("dispatch_page.note", { count: view.most_away })}</p>
      <Switch
        label={t("dispatch_page.youth", { stage: view.youth_stage })}
        hint={t("dispatch_page.youth_hint")}
        checked={youth}
        onChange={(on) => set({ youth: on })}
      />
      <Switch
        label={t("dispatch_page.farewell")}
        hint={t("dispatch_page.farewell_hint")}
        checked={view.farewell}
        onChange={(on) => set({ farewell: on })}
      />
      {view.destinations.length > 0 && (
        <div className={styles.row}>
          {t("dispatch_page.destination")}
          <Select
            label={t("dispatch_page.destination")}
            options={[{ value: null, label: t("dispatch_page.suited") }, ...view.destinations]}
            value={view.destination}
            onChange={(destination) => runCommand({ type: "set_dispatch_destination", destination })}
          />
        </div>
      )}
      <Heading>{t("dispatch_page.away")}</Heading>
      {view.away.length === 0 && <p className={styles.note}>{t("dispatch_page.nobody")}</p>}
      <ul className={styles.disciples}>
        {view.away.map(({ figure, note }) => (
          <li key={figure.id} className={styles.card}>
            <Face figure={figure} note={note} />
          </li>
        ))}
      </ul>
    </>
  );
}
