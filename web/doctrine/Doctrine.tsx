// The doctrine screen: six schools, one realm's tree or a search, the picked line and the queue.

import { useState } from "react";
import { create } from "zustand";
import { iconArt } from "../art/icons";
import { useText, useView } from "../bridge/react";
import type { SchoolTab } from "../generated/types";
import { Art, Backdrop, ScrollCard, TextField, Tile } from "../ui";
import styles from "./Doctrine.module.css";
import { Endless } from "./Endless";
import { Lessons } from "./Lessons";
import { LineScroll } from "./LineScroll";
import { Found, Tree } from "./Tree";

interface Shelf {
  school: SchoolTab["id"];
  realm: number | null;
  line: string | null;
}

const useShelf = create<Shelf>(() => ({ school: "sword", realm: null, line: null }));
const pick = (line: string) => useShelf.setState({ line });

export function Doctrine() {
  const t = useText();
  const shelf = useShelf();
  const [query, setQuery] = useState("");
  const view = useView("doctrine", { ...shelf, query });
  if (!view) return null;
  const turnTo = (place: Partial<Shelf>) => {
    useShelf.setState(place);
    setQuery("");
  };
  const dot = <span role="img" aria-label={t("tab.ready")} className={styles.dot} />;
  const Lines = view.searching ? Found : Tree;
  return (
    <Backdrop columns="minmax(0, 1fr) 316px">
      <div className={styles.library}>
        <fieldset aria-label={t("doctrine_screen.schools")} className={styles.schools}>
          {view.schools.map(({ id, name, known, ready }) => (
            <Tile
              key={id}
              data-school={id}
              picked={!view.searching && id === shelf.school}
              onClick={() => turnTo({ school: id })}
            >
              <Art src={iconArt(`school_${id}`)} size={28} />
              <span>
                {name}
                <small>{known}</small>
              </span>
              {ready && dot}
            </Tile>
          ))}
        </fieldset>
        <div className={styles.bar}>
          <fieldset aria-label={t("doctrine_screen.realms")} className={styles.realms}>
            {view.realms.map(({ number, name, locked, ready }) => (
              <Tile
                key={number}
                data-realm={number}
                picked={!view.searching && number === view.realm}
                onClick={() => turnTo({ realm: number })}
              >
                {locked && (
                  <span role="img" aria-label={t("doctrine_screen.standing.locked")}>
                    <Art src={iconArt("lock")} size={14} />
                  </span>
                )}
                {name}
                {ready && dot}
              </Tile>
            ))}
          </fieldset>
          <TextField
            label={t("doctrine_screen.search")}
            placeholder={t("doctrine_screen.search")}
            maxLength={80}
            value={query}
            onChange={setQuery}
            onKeyDown={(event) => {
              if (event.key !== "Escape" || !query) return;
              event.preventDefault();
              setQuery("");
            }}
          />
        </div>
        <div key={`${shelf.school} ${view.realm} ${view.searching}`} className={styles.page}>
          <p role="status" className={styles.caption}>
            {view.caption}
          </p>
          {view.endless && <Endless endless={view.endless} />}
          <Lines lines={view.lines} picked={view.detail?.id} onPick={pick} />
        </div>
        <Lessons lessons={view.lessons} />
      </div>
      {view.detail ? (
        <LineScroll line={view.detail} queue={view.lessons.rows.map((row) => row.technique)} onAct={pick} />
      ) : (
        <ScrollCard label={t("tab.doctrine")}>
          <p className={styles.caption}>{view.caption}</p>
        </ScrollCard>
      )}
    </Backdrop>
  );
}
