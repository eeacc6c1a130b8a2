// The village's land: hexagons with what stands on each, and what the picked prayer would light there.

import { buildingSvg, scenerySvg } from "../art/village";
import { useText } from "../bridge/react";
import type { VillageSite, VillageView } from "../generated/types";
import { Art, classes, Tooltip, vars } from "../ui";
import styles from "./Land.module.css";
import { Lanterns } from "./Lanterns";

const BRIDGE_ROW = 2;
const PICTURE = 56;

interface Props {
  view: VillageView;
  onPick: (site: number) => void;
}

export function Land({ view, onPick }: Props) {
  const t = useText();
  return (
    <section aria-label={t("village_screen.land")} className={styles.land}>
      {view.sites.map((site) => (
        <div
          key={site.number}
          className={styles.site}
          style={vars({ x: site.column + (site.row % 2) / 2, y: site.row })}
        >
          <span
            data-quarter={site.building?.quarter}
            className={classes(
              styles.ground,
              site.landmark === "river" && styles.river,
              !site.open && !site.landmark && styles.wild,
              site.number === view.site && styles.picked,
            )}
          />
          <Contents site={site} view={view} onPick={onPick} />
        </div>
      ))}
    </section>
  );
}

function Contents({ site, view, onPick }: Props & { site: VillageSite }) {
  const t = useText();
  const { number, row, column, landmark, building, gain } = site;
  if (building) {
    const about = `${building.name} · ${t(`village_screen.liked.${building.quarter}`)} · ${building.likes}`;
    return (
      <Tooltip tip={about}>
        <button type="button" data-building={building.id} onClick={() => onPick(number)}>
          <span role="img" aria-label={building.name}>
            <Art
              svg={buildingSvg(building.id)}
              size={PICTURE}
              className={classes(!building.lanterns && styles.planned)}
            />
          </span>
          {building.lanterns ? (
            <span className={styles.count}>
              <Lanterns count={building.lanterns} />
            </span>
          ) : (
            <Art svg={scenerySvg("scaffold")} size={PICTURE} className={styles.scaffold} />
          )}
        </button>
      </Tooltip>
    );
  }
  if (gain !== null && view.picked) {
    const here = number === view.site;
    const best = gain === view.prayers.find(({ id }) => id === view.picked)?.best;
    return (
      <button
        type="button"
        data-site={number}
        data-gain={gain}
        aria-pressed={here}
        aria-label={t("village_screen.site", { row: row + 1, column: column + 1, count: gain })}
        onClick={() => onPick(number)}
      >
        {here && <Art svg={buildingSvg(view.picked)} size={PICTURE} />}
        <b className={classes(here ? styles.count : styles.gain, best && styles.best)}>+{gain}</b>
      </button>
    );
  }
  if (site.open) return null;
  const scenery =
    landmark === "river" && view.bridged && row === BRIDGE_ROW ? "bridge" : (landmark ?? "thicket");
  const name = landmark ? t(`village_screen.liked.${landmark}`) : t("village_screen.wild");
  return (
    <span role="img" aria-label={name}>
      <Art svg={scenerySvg(scenery)} size={PICTURE} />
    </span>
  );
}
