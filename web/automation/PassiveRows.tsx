// Where a passive mechanism is at work. Each line leads to its controls in that hall.

import { useState } from "react";
import { hallArt } from "../art/halls";
import { itemArt } from "../art/items";
import type { PassiveRow } from "../generated/types";
import { showHall } from "../halls/Halls";
import { goTo } from "../panel/place";
import { RateDialog } from "../panel/RateDialog";
import { Art, Tile } from "../ui";
import styles from "./Page.module.css";
import { mechanism } from "./pages";

export function PassiveRows({ id, rows }: { id: string; rows: PassiveRow[] }) {
  const [explained, setExplained] = useState<string | null>(null);
  const follow = (row: PassiveRow) => {
    if (row.is_item) goTo("storehouse", row.id);
    else if (id === "breakdown") setExplained(row.id);
    else showHall(row.id, mechanism(id).hallPage ?? "levels");
  };
  return (
    <div className={styles.places}>
      {rows.map((row) => (
        <Tile key={row.id} onClick={() => follow(row)}>
          <Art src={row.is_item ? itemArt(row.id) : hallArt(row.id)} size={38} />
          <span className={styles.grow}>
            {row.name}
            <small>{row.note}</small>
          </span>
          <b>{row.figure}</b>
        </Tile>
      ))}
      {explained && <RateDialog rate="qi" hall={explained} onClose={() => setExplained(null)} />}
    </div>
  );
}
