// One mountain's halls and the paths between them, with who tends each and what the picked beast would gain.

import { beastSvg } from "../art/beasts";
import { hallArt } from "../art/halls";
import { iconArt } from "../art/icons";
import { useText } from "../bridge/react";
import type { BeastHall, BeastPlace, BeastsView } from "../generated/types";
import { Art, classes, runCommand } from "../ui";
import styles from "./Terraces.module.css";

/** The width of the part of a mountain's picture that has plots, and the number of its terraces. */
const [WIDTH, TERRACES] = [650, 3];

const across = ({ x }: BeastPlace) => `${(100 * x) / WIDTH}%`;
const down = ({ terrace }: BeastPlace) => `${(100 * (TERRACES - terrace - 0.5)) / TERRACES}%`;

export function Terraces({ view, onPick }: { view: BeastsView; onPick: (beast: string) => void }) {
  const t = useText();
  const { picked } = view;
  const press = ({ id, gain, beast }: BeastHall) => {
    if (!picked || gain === null) return beast && onPick(beast.look.id);
    onPick(picked.look.id);
    return runCommand({ type: "send_beast", beast: picked.look.id, hall: id });
  };
  return (
    <section aria-label={t("beast_screen.map")} className={styles.terraces}>
      <svg aria-hidden="true" className={styles.paths}>
        {view.paths.map(([one, other]) => (
          <line
            key={JSON.stringify([one, other])}
            x1={across(one)}
            y1={down(one)}
            x2={across(other)}
            y2={down(other)}
          />
        ))}
      </svg>
      {view.halls.map((hall) => {
        const { id, name, element, at, beast, gain } = hall;
        const signed = gain !== null && gain > 0 ? `+${gain}` : `${gain}`;
        const sends = picked && gain !== null;
        return (
          <button
            key={id}
            type="button"
            data-hall={id}
            data-gain={gain}
            disabled={!picked && !beast}
            className={classes(styles.hall, picked && gain === null && styles.home)}
            style={{ left: across(at), top: down(at) }}
            onClick={() => press(hall)}
          >
            <span className={styles.yard}>
              {sends && gain !== 0 && (
                <b
                  role="img"
                  aria-label={t("beast_screen.gain", { gain: signed })}
                  className={gain > 0 ? styles.better : styles.worse}
                >
                  {signed}
                </b>
              )}
              <Art src={hallArt(id)} size={56} />
              <span className={styles.side}>
                {beast && (
                  <span role="img" aria-label={beast.name}>
                    <Art svg={beastSvg(beast.look)} size={40} />
                  </span>
                )}
                {beast && <small>{"♥".repeat(beast.hearts)}</small>}
              </span>
            </span>
            <span className={styles.plate}>
              <span role="img" aria-label={t(`element.${element}`)}>
                <Art src={iconArt(element)} size={16} />
              </span>
              {name}
            </span>
          </button>
        );
      })}
    </section>
  );
}
