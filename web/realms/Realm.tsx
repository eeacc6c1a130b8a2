// The realm screen: five islands on the way up, and the scroll of the picked one.

import { useState } from "react";
import { iconArt } from "../art/icons";
import { useText, useView } from "../bridge/react";
import type { RealmView } from "../generated/types";
import { SkyBackdrop } from "../heavens/SkyBackdrop";
import { Art, Backdrop, classes, runCommand } from "../ui";
import { Ceremony } from "./Ceremony";
import { IslandArt } from "./IslandArt";
import styles from "./Realm.module.css";
import { RealmPages } from "./RealmPages";
import { RealmScroll } from "./RealmScroll";

/** The middle of each island, in a field of 560 by 500. */
const PLACES = [
  [96, 408],
  [290, 372],
  [466, 280],
  [262, 168],
  [84, 84],
] as const;
const WAY = "M96 420Q200 450 290 385T466 290Q520 190 262 180Q150 170 84 96";

export function Realm() {
  const t = useText();
  const view = useView("realm");
  const [picked, setPicked] = useState<number | null>(null);
  const [before, setBefore] = useState<RealmView | null>(null);
  const shown = view?.realms[(picked ?? view.gate.realm) - 1];
  if (!view || !shown) return null;
  const hold = async () => {
    if (!(await runCommand({ type: "hold_ceremony" }))) return;
    setBefore(view);
    setPicked(view.gate.realm);
  };
  return (
    <Backdrop columns="minmax(0, 1fr) 350px">
      {view.sky && <SkyBackdrop sky={view.sky.id} />}
      <RealmPages page="realm" className={styles.pages} />
      <fieldset aria-label={t("realm_screen.path")} className={styles.path}>
        <svg viewBox="0 0 560 500" aria-hidden="true" className={styles.way}>
          <path d={WAY} />
        </svg>
        {view.realms.map(({ number, name, factor }, index) => (
          <button
            key={number}
            type="button"
            data-realm={number}
            aria-pressed={number === shown.number}
            className={classes(styles.realm, number > view.realm && styles.ahead)}
            style={{ left: PLACES[index]?.[0], top: PLACES[index]?.[1] }}
            onClick={() => setPicked(number)}
          >
            <IslandArt
              realm={number}
              ornaments={number === view.realm ? view.ornaments : []}
              sky={view.sky?.id}
              className={styles.island}
            />
            <span className={styles.plaque}>
              {number > view.realm && (
                <span role="img" aria-label={t("realm_screen.locked")}>
                  <Art src={iconArt("lock")} size={16} />
                </span>
              )}
              {number === view.realm ? view.place : name}{" "}
              <small>{number === view.realm ? view.factor : factor}</small>
            </span>
            {number === view.realm && <small className={styles.here}>{t("realm_screen.here")}</small>}
          </button>
        ))}
      </fieldset>
      <RealmScroll view={view} realm={shown} onHold={hold} />
      {before && <Ceremony before={before} onClose={() => setBefore(null)} />}
    </Backdrop>
  );
}
