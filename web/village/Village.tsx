// The village's page: pick a prayer, then a site for its building.

import { useState } from "react";
import { AffairsPage } from "../affairs/AffairsPage";
import { useText, useView } from "../bridge/react";
import { Land } from "./Land";
import { Lanterns } from "./Lanterns";
import { Prayers } from "./Prayers";
import styles from "./Village.module.css";

export function Village() {
  const t = useText();
  const [building, setBuilding] = useState<string | null>(null);
  const [site, setSite] = useState<number | null>(null);
  const view = useView("village", { building, site });
  if (!view) return null;
  return (
    <AffairsPage
      columns="minmax(0, 1fr) 284px"
      beside={<Prayers view={view} onPick={setBuilding} onAnswered={() => setSite(null)} />}
    >
      <div className={styles.page}>
        <div className={styles.title}>
          <h2>{view.title}</h2>
          <span>{view.next_stage}</span>
        </div>
        <Land view={view} onPick={setSite} />
        <ul aria-label={t("village_screen.quarters")} className={styles.quarters}>
          {view.quarters.map(({ id, name, lanterns, gives }) => (
            <li key={id} data-quarter={id}>
              <b>
                {name} <Lanterns count={lanterns} />
              </b>
              <small>{gives}</small>
            </li>
          ))}
        </ul>
      </div>
    </AffairsPage>
  );
}
