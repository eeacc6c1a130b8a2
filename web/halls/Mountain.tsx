// The terraced map: each hall on its plot, with its level, its workers and what it needs.

import { useMemo } from "react";
import { HALL_BOX, hallArt } from "../art/halls";
import { iconArt } from "../art/icons";
import { mapArt } from "../art/map";
import { nightMapArt } from "../art/map/night";
import { useDark, useText } from "../bridge/react";
import { Posed } from "../disciples/Posed";
import type { EmptyPlot, HallMarker, HallsView, MoveView } from "../generated/types";
import { Art, classes, Tooltip, vars } from "../ui";
import { LinkBadges, LinkCords } from "./Links";
import styles from "./Mountain.module.css";
import { useLabelsApart } from "./useLabelsApart";
import type { Move } from "./useMove";
import { useVenue } from "./venue";

/** Where workers stand, from the middle of their hall. Any more are indoors. */
const STANDS = [-36, 36, 0];

interface Props {
  view: Pick<HallsView, "realm" | "halls" | "links" | "detail">;
  /** Plots that no hall will ever be built on. Only a pocket world has any. */
  empty?: EmptyPlot[];
  move: Move;
}

export function Mountain({ view, empty = [], move }: Props) {
  const t = useText();
  const ref = useLabelsApart();
  const dark = useDark();
  const map = useMemo(() => (dark ? nightMapArt : mapArt)(view.realm), [dark, view.realm]);
  return (
    <section ref={ref} aria-label={t("hall_screen.map")} className={styles.mountain}>
      <Art src={map} className={styles.map} />
      <LinkCords links={view.links} />
      {view.halls.map((hall) => (
        // The key is the plot, so that the focus stays where a hall is set down.
        <Site key={hall.plot} hall={hall} picked={hall.id === view.detail.id} move={move} />
      ))}
      {empty.map((plot) => (
        <Vacancy key={plot.plot} plot={plot} move={move} />
      ))}
      {!move.hall && <LinkBadges links={view.links} />}
    </section>
  );
}

function MoveGain({ move }: { move: MoveView }) {
  return (
    <span data-label={2} className={classes(styles.gain, move.better && styles.better)}>
      {move.lines.join("\n")}
    </span>
  );
}

function Vacancy({ plot, move }: { plot: EmptyPlot; move: Move }) {
  const t = useText();
  return (
    <button
      type="button"
      data-plot={plot.plot}
      aria-label={[t("trial_screen.empty_plot"), ...(plot.move?.lines ?? [])].join(" ")}
      disabled={!move.hall}
      className={classes(styles.site, styles.vacant)}
      style={vars({ x: plot.at.x, y: plot.at.y })}
      onClick={() => move.hall && move.setDown(move.hall, plot.plot)}
    >
      {plot.move && <MoveGain move={plot.move} />}
    </button>
  );
}

function Site({ hall, picked, move }: { hall: HallMarker; picked: boolean; move: Move }) {
  const t = useText();
  const { showHall } = useVenue();
  return (
    <Tooltip tip={move.hall || picked ? null : hall.note}>
      <button
        type="button"
        data-hall={hall.id}
        data-plot={hall.plot}
        aria-pressed={picked}
        className={classes(
          styles.site,
          hall.locked && styles.locked,
          (!hall.level || move.hall === hall.id) && styles.unbuilt,
        )}
        style={vars({ x: hall.at.x, y: hall.at.y })}
        onPointerDown={(event) => hall.level > 0 && !move.hall && move.press(hall.id, event)}
        onDragStart={(event) => event.preventDefault()}
        onClick={() => (move.hall ? move.setDown(move.hall, hall.plot) : showHall(hall.id))}
      >
        <Art src={hallArt(hall.id)} size={HALL_BOX.width} className={styles.building} />
        {hall.workers.slice(0, STANDS.length).map((worker, index) => (
          <span key={worker.id} className={styles.worker} style={{ translate: STANDS[index] }}>
            <Posed look={worker.look} pose="stand" size={68} />
          </span>
        ))}
        {hall.locked && (
          <span role="img" aria-label={t("hall_screen.locked")} className={styles.lock}>
            <Art src={iconArt("lock")} size={28} />
          </span>
        )}
        {hall.array && (
          <span role="img" aria-label={t("hall_craft.array")} className={styles.array}>
            <Art src={iconArt("array")} size={26} />
          </span>
        )}
        {hall.element && (
          <span role="img" aria-label={t(`element.${hall.element}`)} className={styles.element}>
            <Art src={iconArt(hall.element)} size={22} />
          </span>
        )}
        {hall.move && <MoveGain move={hall.move} />}
        {hall.tag && !move.hall && (
          <span data-label={2} className={styles.tag}>
            {hall.tag}
          </span>
        )}
        <span data-label={1} className={styles.plaque}>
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
