// The handbook: a thread-bound book, with a ribbon for each chapter, a list on the left and an entry on the right.

import { type KeyboardEvent, useEffect, useRef, useState } from "react";
import { useText, useView } from "../bridge/react";
import type { HandbookView } from "../generated/types";
import { goTo, usePicked } from "../panel/place";
import { Backdrop, TextField } from "../ui";
import { play } from "../ui/sound";
import styles from "./Book.module.css";
import { EntryPage } from "./EntryPage";
import { Picture } from "./Picture";

function read(entry: string) {
  play("swish");
  goTo("handbook", entry);
}

export function Handbook() {
  const t = useText();
  const [query, setQuery] = useState("");
  const view = useView("handbook", { at: usePicked("handbook"), query });
  if (!view) return <Backdrop>{null}</Backdrop>;

  const turnTo = (entry: string) => {
    setQuery("");
    read(entry);
  };
  // With no entry picked the best match shows; an emptied search stays at the entry that it found.
  const search = (typed: string) => {
    setQuery(typed);
    goTo("handbook", typed.trim() ? "" : view.entry.id);
  };
  const clearOnEscape = (event: KeyboardEvent) => {
    if (event.key !== "Escape" || !query || event.nativeEvent.isComposing) return;
    event.preventDefault();
    search("");
  };

  return (
    <Backdrop>
      <div className={styles.spread}>
        <nav className={styles.ribbons} aria-label={t("handbook.chapters")}>
          {view.chapters.map(({ id, name, art, first }) => (
            <button
              type="button"
              key={id}
              data-page={id}
              aria-current={id === view.chapter || undefined}
              onClick={() => turnTo(first)}
            >
              <Picture art={art} size={24} />
              {name}
            </button>
          ))}
        </nav>
        <div className={styles.cover}>
          <section className={styles.page}>
            <div className={styles.ruled}>
              <h2 className={styles.heading} aria-live="polite">
                {view.heading}
              </h2>
              <div className={styles.search}>
                <TextField
                  label={t("handbook.search")}
                  placeholder={t("handbook.search")}
                  value={query}
                  onChange={search}
                  onKeyDown={clearOnEscape}
                />
              </div>
              <Contents view={view} />
            </div>
          </section>
          <Binding />
          <section className={styles.page}>
            <div className={styles.ruled}>
              <EntryPage view={view} onTurn={turnTo} />
            </div>
          </section>
        </div>
      </div>
    </Backdrop>
  );
}

function Contents({ view }: { view: HandbookView }) {
  const t = useText();
  const list = useRef<HTMLUListElement>(null);
  const current = view.entry.id;
  useEffect(() => {
    list.current?.querySelector(`[data-entry=${current}]`)?.scrollIntoView({ block: "nearest" });
  }, [current]);
  if (!view.listed.length) return <p className={styles.none}>{t("handbook.none")}</p>;
  return (
    <ul ref={list} className={styles.contents} aria-label={t("handbook.entries")}>
      {view.listed.map(({ id, name, art }) => (
        <li key={id}>
          <button
            type="button"
            data-entry={id}
            aria-current={id === current || undefined}
            onClick={() => read(id)}
          >
            <Picture art={art} size={24} />
            {name}
          </button>
        </li>
      ))}
    </ul>
  );
}

const HOLES = [58, 194, 306, 442];

/** The spine, sewn through four holes. */
function Binding() {
  return (
    <svg className={styles.binding} viewBox="0 0 26 500" preserveAspectRatio="none" aria-hidden="true">
      <path className={styles.thread} d={`M13 0V500${HOLES.map((y) => `M0 ${y}H26`).join("")}`} />
      {HOLES.map((y) => (
        <circle key={y} className={styles.knot} cx={13} cy={y} r={3.5} />
      ))}
    </svg>
  );
}
