// The reserve: how much of each thing automation must leave alone.

import { type FormEvent, useState } from "react";
import { iconArt } from "../art/icons";
import { itemArt } from "../art/items";
import { useText, useView } from "../bridge/react";
import type { AmountEntry, AmountUnit, ReserveRow } from "../generated/types";
import { Art, Button, Meter, runCommand, Select } from "../ui";
import { AmountField } from "./controls";
import { decimalOf } from "./editing";
import styles from "./Page.module.css";
import { PageFrame } from "./PageFrame";

const FIRST_AMOUNT = "100";

export function ReservePage() {
  const t = useText();
  const view = useView("reserve");
  return (
    <PageFrame
      title={t("auto_screen.reserve")}
      about={t("reserve_page.about")}
      picture={<Art src={iconArt("chest")} size={44} />}
    >
      {view?.rows.map((row) => (
        <Kept key={row.id} row={row} units={view.units} />
      ))}
      <div className={styles.row}>
        <Select
          label={t("reserve_page.add")}
          options={[{ value: "", label: t("reserve_page.add") }, ...(view?.others ?? [])]}
          value=""
          onChange={(item) => item && runCommand({ type: "set_reserve", item, amount: FIRST_AMOUNT })}
        />
      </div>
      <p className={styles.note}>{t("reserve_page.note")}</p>
    </PageFrame>
  );
}

function Kept({ row, units }: { row: ReserveRow; units: AmountUnit[] }) {
  const t = useText();
  const [draft, setDraft] = useState<AmountEntry | null>(null);
  const typed = draft && decimalOf(draft);
  const keep = async (amount: string) => {
    if (await runCommand({ type: "set_reserve", item: row.id, amount })) setDraft(null);
  };
  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (typed) void keep(typed);
  };
  return (
    <form className={styles.card} aria-label={row.name} onSubmit={submit}>
      <Art src={row.is_item ? itemArt(row.id) : iconArt(row.id)} size={36} />
      <span className={styles.grow}>
        <span>
          {row.name} <small>{row.progress?.text ?? row.held}</small>
        </span>
        {row.progress && <Meter label={row.name} share={row.progress.share} text={row.progress.text} />}
      </span>
      <Button small type="button" onClick={() => setDraft(row.in_hand)}>
        {t("reserve_page.all")}
      </Button>
      <AmountField amount={draft ?? row.amount} units={units} onChange={setDraft} />
      <Button small type="submit" tone="gold" disabled={!typed}>
        {t("reserve_page.keep")}
      </Button>
      <Button small disabled={!row.progress} onClick={() => keep("0")}>
        {t("reserve_page.lift")}
      </Button>
    </form>
  );
}
