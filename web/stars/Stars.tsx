// The star chart: the sky, the echoes that wait, and the mansions that can take them.

import { useState } from "react";
import { AffairsPage } from "../affairs/AffairsPage";
import { iconArt } from "../art/icons";
import { useText, useView } from "../bridge/react";
import { Portrait } from "../disciples/Portrait";
import type { MansionView, StarsView } from "../generated/types";
import { Art, runCommand, Tile, toast, upTo } from "../ui";
import { play } from "../ui/sound";
import { MansionCard } from "./MansionCard";
import { ROOTS } from "./roots";
import { Sky } from "./Sky";
import styles from "./Stars.module.css";

export function Stars() {
  const t = useText();
  const [echo, pick] = useState<number | null>(null);
  const view = useView("stars", { echo });
  if (!view) return null;
  const set = async (mansion: MansionView, star: number) => {
    const offer = mansion.stars[star]?.offer;
    if (view.in_hand === null || !offer) return;
    if (!(await runCommand({ type: "set_echo", echo: view.in_hand, mansion: mansion.id, star }))) return;
    play(offer.boon ? "fanfare" : "chime", 0.9 + offer.light / 12);
    toast(offer.paid);
  };
  const open = view.symbols.flatMap(({ mansions }) => mansions.filter(({ is_open }) => is_open));
  return (
    <AffairsPage columns="minmax(0, 1fr)">
      <div className={styles.night}>
        <div className={styles.dome}>
          <Sky view={view} />
          <small className={styles.progress}>{view.progress}</small>
        </div>
        <div className={styles.desk}>
          <Waiting view={view} onPick={pick} />
          <div className={styles.rule}>
            <p>{view.rule}</p>
            <span role="img" aria-label={t("stars.cycle")}>
              {[...ROOTS, ROOTS[0]].map((root, place) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: wood comes twice
                <Art key={place} src={iconArt(root)} size={18} />
              ))}
            </span>
          </div>
          <div className={styles.mansions}>
            {open.map((mansion) => (
              <MansionCard key={mansion.id} mansion={mansion} onSet={(star) => set(mansion, star)} />
            ))}
            {view.moon && <p>{t("stars.moon")}</p>}
            {open.length === 0 && <p>{t("stars.clouded")}</p>}
          </div>
        </div>
      </div>
    </AffairsPage>
  );
}

function Waiting({ view, onPick }: { view: StarsView; onPick: (echo: number) => void }) {
  const t = useText();
  return (
    <ul className={styles.waiting} aria-label={t("stars.waiting")}>
      {view.waiting.map(({ figure: { id, name, look }, grade_name }) => (
        <li key={id}>
          <Tile picked={id === view.in_hand} data-echo={id} onClick={() => onPick(id)}>
            <Portrait look={look} size={36} />
            <span>
              <b>{name}</b>
              <small>{grade_name}</small>
            </span>
            <span role="img" aria-label={t(`element.${look.element}`)} className={styles.root}>
              <Art src={iconArt(look.element)} size={18} />
            </span>
          </Tile>
        </li>
      ))}
      {upTo(Math.max(0, view.seats - view.waiting.length)).map((seat) => (
        <li key={`seat ${seat}`} className={styles.vacant}>
          {seat === 0 && view.next_echo}
        </li>
      ))}
    </ul>
  );
}
