// A table's odds beside what the player drew from it, and how that compares with expectation.

import { useState } from "react";
import { useText, useView } from "../bridge/react";
import type { FortuneView, MessageKey } from "../generated/types";
import { Button, Dialog, Heading, Tooltip, upTo, vars } from "../ui";
import styles from "./Odds.module.css";
import { Note } from "./parts";

/** A row that is a grade takes that grade's colour, and any other its rarity's. */
const GRADES = ["common", "third", "second", "first", "immortal", "divine"];

export function Fortune({ fortune }: { fortune: FortuneView }) {
  return (
    <div className={styles.fortune}>
      <b>{fortune.verdict}</b>
      <span className={styles.gauge} style={vars({ share: fortune.share })} />
      <Note>{fortune.text}</Note>
    </div>
  );
}

export function Odds({ table }: { table: string }) {
  const t = useText();
  const view = useView("fate_odds", { table });
  if (!view) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long table scrolls, also by keyboard
    <div tabIndex={0} className={styles.odds}>
      <Heading>{view.title}</Heading>
      <table>
        <thead>
          <tr>
            {(["result", "chance", "drawn", "expected"] as const).map((column) => (
              <th key={column} scope="col">
                {t(`fate_tab.luck.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {view.rows.map((row) => (
            <tr
              key={row.id}
              data-rarity={row.rarity}
              style={
                GRADES.includes(row.id)
                  ? vars({ grade: `var(--grade-${GRADES.indexOf(row.id)})` })
                  : undefined
              }
            >
              <Tooltip tip={row.pays.length > 0 && row.pays.map((line) => <p key={line}>{line}</p>)}>
                <th scope="row" tabIndex={row.pays.length ? 0 : undefined}>
                  {row.name}
                  {upTo(row.rarity).map((pip) => (
                    <i key={pip} />
                  ))}
                </th>
              </Tooltip>
              <td>{row.chance}</td>
              <td>{row.drawn}</td>
              <td>{row.expected}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {view.rows.some(({ pays }) => pays.length) && <Note>{t("fate_tab.promise.hint")}</Note>}
      {view.fortune && <Fortune fortune={view.fortune} />}
    </div>
  );
}

/** Opens the odds in a dialog, for a page whose scroll has no room for them. */
export function OddsButton({ tables, title }: { tables: string[]; title: MessageKey }) {
  const t = useText();
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button small onClick={() => setOpen(true)}>
        {t("fate_tab.odds")}
      </Button>
      {open && (
        <Dialog
          title={t(title)}
          width={440}
          onClose={close}
          actions={<Button onClick={close}>{t("ui.close")}</Button>}
        >
          <div className={styles.tables}>
            {tables.map((table) => (
              <Odds key={table} table={table} />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
