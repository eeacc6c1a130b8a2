// The right-hand page: one entry, with its glossary, tables and links.

import { shell } from "../bridge";
import { useText } from "../bridge/react";
import type { HandbookEntry, HandbookSpan, HandbookTable, HandbookView } from "../generated/types";
import { goTo } from "../panel/place";
import { opensWindow, TABS } from "../panel/tabs";
import { Button } from "../ui";
import styles from "./Entry.module.css";
import { Picture } from "./Picture";

export function EntryPage({ view, onTurn }: { view: HandbookView; onTurn: (entry: string) => void }) {
  const t = useText();
  const { entry } = view;
  const corner = (to: string | null, label: string, sign: string) => (
    <button
      type="button"
      className={styles.turn}
      aria-label={label}
      aria-disabled={!to}
      onClick={() => to && onTurn(to)}
    >
      <svg viewBox="0 0 12 12" aria-hidden="true">
        <path d={sign} />
      </svg>
    </button>
  );
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <article key={entry.id} className={styles.entry} tabIndex={0} aria-labelledby="handbook-entry">
        <header className={styles.title}>
          <span className={styles.plate}>
            <Picture art={entry.art} size={68} />
          </span>
          <div>
            <h3 id="handbook-entry">{entry.name}</h3>
            {entry.opens && <small>{entry.opens}</small>}
          </div>
        </header>
        {entry.paragraphs.map((spans) => (
          <p key={spans.map(({ text }) => text).join("")}>
            <Prose spans={spans} />
          </p>
        ))}
        {entry.glossary.length > 0 && (
          <dl className={styles.glossary}>
            {entry.glossary.map(({ term, text }) => (
              <div key={term}>
                <dt>{term}</dt>
                <dd>
                  <Prose spans={text} />
                </dd>
              </div>
            ))}
          </dl>
        )}
        {entry.tables.map((table) => (
          <Table key={table.head.join()} table={table} />
        ))}
        <svg
          className={styles.tailpiece}
          viewBox="0 0 480 96"
          preserveAspectRatio="xMaxYMax meet"
          aria-hidden="true"
        >
          <circle cx="318" cy="30" r="15" />
          <path d="M0 96Q60 78 110 88T200 70Q218 44 236 62T290 78Q330 70 350 40T392 46Q408 0 428 4T460 50Q470 38 480 42V96Z" />
          <path d="M170 96Q230 92 262 76T318 86Q352 84 372 64T416 76Q450 58 480 72V96Z" />
        </svg>
      </article>
      <nav className={styles.see} aria-label={t("handbook.see")}>
        <span>{t("handbook.see")}</span>
        {entry.see.map(({ id, name, art }) => (
          <button type="button" key={id} onClick={() => onTurn(id)}>
            <Picture art={art} size={18} />
            {name}
          </button>
        ))}
      </nav>
      <div className={styles.foot}>
        {corner(view.previous, t("handbook.previous"), "M8 2L4 6L8 10")}
        <small>{view.folio}</small>
        {corner(view.next, t("handbook.next"), "M4 2L8 6L4 10")}
        <Visit entry={entry} />
      </div>
    </>
  );
}

function Visit({ entry: { screen, subject } }: { entry: HandbookEntry }) {
  const t = useText();
  const tab = TABS.find(({ id }) => id === screen);
  if (!tab) return null;
  const visit = () =>
    opensWindow(tab) ? shell({ type: "open_panel", screen: tab.id }) : goTo(tab.id, subject ?? undefined);
  return (
    <Button small tone="gold" className={styles.visit} onClick={visit}>
      {t("handbook.go", { screen: t(tab.label) })}
    </Button>
  );
}

function Prose({ spans }: { spans: HandbookSpan[] }) {
  // biome-ignore lint/suspicious/noArrayIndexKey: a sentence's parts never change places
  return spans.map(({ text, figure }, index) => (figure ? <b key={index}>{text}</b> : text));
}

function Table({ table: { head, rows } }: { table: HandbookTable }) {
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          {head.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ art, cells: [name, ...cells] }) => (
          <tr key={name}>
            <th scope="row">
              <span>
                {art && <Picture art={art} size={28} />}
                {name}
              </span>
            </th>
            {cells.map((cell, index) => (
              <td key={head[index + 1]}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
