// The terraced map: each hall on its plot, with its level, its workers and what it needs.

import { discipleSvg } from "../art/disciple";
import { HALL_BOX, hallArt } from "../art/halls";
import { iconArt } from "../art/icons";
import { mapArt, type Plot, plots } from "../art/map";
import { useText } from "../bridge/react";
import type { HallMarker } from "../generated/types";
import { goTo } from "../panel/place";
import { Art, classes, Tooltip } from "../ui";
import styles from "./Mountain.module.css";

/** Where workers stand, from the middle of their hall. Any more are indoors. */
const STANDS = [-36, 36, 0];

export function Mountain({ realm, halls, picked }: { realm: number; halls: HallMarker[]; picked: string }) {
  const t = useText();
  return (
    <section aria-label={t("hall_screen.map")}>
      <Art src={mapArt(realm)} className={styles.map} />
      {halls.map((hall) => {
        const plot = plots(realm)[hall.plot];
        return plot && <Site key={hall.id} hall={hall} plot={plot} picked={hall.id === picked} />;
      })}
    </section>
  );
}

function Site({ hall, plot, picked }: { hall: HallMarker; plot: Plot; picked: boolean }) {
  const t = useText();
  return (
    <Tooltip tip={hall.note}>
      <button
        type="button"
        data-hall={hall.id}
        aria-pressed={picked}
        className={classes(styles.site, hall.locked && styles.locked, !hall.level && styles.unbuilt)}
        style={{ left: plot.x, top: plot.y }}
        onClick={() => goTo("halls", hall.id)}
      >
        <Art src={hallArt(hall.id)} size={HALL_BOX.width} className={styles.building} />
        {hall.workers.slice(0, STANDS.length).map((worker, index) => (
          <span key={worker.id} className={styles.worker} style={{ translate: STANDS[index] }}>
            <Art svg={discipleSvg(worker.look, "stand")} size={68} />
          </span>
        ))}
        {hall.locked && (
          <span role="img" aria-label={t("hall_screen.locked")} className={styles.lock}>
            <Art src={iconArt("lock")} size={28} />
          </span>
        )}
        <span className={styles.plaque}>
          {hall.name}
          {hall.level > 0 && <b> {hall.level}</b>}
          {hall.affordable && (
            <span role="img" aria-label={t("hall_screen.affordable")} className={styles.rise} />
          )}
          {hall.starved && (
            <span role="img" aria-label={t("hall_screen.starved")} className={styles.starved}>
              !
            </span>
          )}
        </span>
      </button>
    </Tooltip>
  );
}
