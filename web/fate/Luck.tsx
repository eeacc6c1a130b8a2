// The player's luck over all of fate, the blessings that it has left, and every table of odds.

import { useState } from "react";
import { iconArt } from "../art/icons";
import { useText, useView } from "../bridge/react";
import { Art, Heading, ScrollCard, ScrollTitle, Select } from "../ui";
import styles from "./Lists.module.css";
import { Fortune, Odds } from "./Odds";
import { Note } from "./parts";

export function Luck() {
  const t = useText();
  const view = useView("fate_luck");
  const [table, setTable] = useState("wheel");
  if (!view) return null;
  const tables = Object.entries(view.tables).map(([value, label]) => ({ value, label }));
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keyboard */}
      <div tabIndex={0} className={styles.sheet}>
        <ScrollTitle
          picture={<Art src={iconArt("fate")} size={46} />}
          title={t("fate_tab.page.luck")}
          caption={view.surge}
        />
        <Fortune fortune={view.fortune} />
        <Note>{t("fate_tab.luck.honest")}</Note>
        <ul className={styles.fortunes}>
          {Object.entries(view.by_table).map(([title, fortune]) => (
            <li key={title}>
              <h3>{title}</h3>
              <Fortune fortune={fortune} />
            </li>
          ))}
        </ul>
        <Heading>{t("fate_tab.luck.blessings")}</Heading>
        {view.blessings.length === 0 && <Note>{t("fate_tab.luck.no_blessings")}</Note>}
        <ul className={styles.lines}>
          {view.blessings.map(({ name, effect }) => (
            <li key={name}>
              <Art src={iconArt("cultivation")} size={24} />
              <span>{name}</span>
              {effect}
            </li>
          ))}
        </ul>
      </div>
      <ScrollCard label={t("fate_tab.odds")} className={styles.narrow}>
        <Select label={t("fate_tab.luck.table")} options={tables} value={table} onChange={setTable} />
        <Odds table={table} />
      </ScrollCard>
    </>
  );
}
