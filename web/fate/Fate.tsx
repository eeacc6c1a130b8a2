// The fate tab: its pages down the side, the player's spins, tokens and chests above, and one page.

import { type MouseEvent, type ReactNode, useEffect, useState } from "react";
import { iconArt } from "../art/icons";
import { useText, useView } from "../bridge/react";
import { goTo, usePicked } from "../panel/place";
import { Art, Backdrop, Button, Tile } from "../ui";
import { Chests } from "./Chests";
import { Crits } from "./Crits";
import { Expeditions } from "./Expeditions";
import styles from "./Fate.module.css";
import { Luck } from "./Luck";
import { Talismans } from "./Talismans";
import { Thunder } from "./Thunder";
import { Vault } from "./Vault";
import { Wheel } from "./Wheel";

/** Each page is two elements: its arena, and its scroll. */
const PAGES = [
  { id: "wheel", icon: "fate", page: <Wheel /> },
  { id: "talismans", icon: "school_talisman", page: <Talismans /> },
  { id: "chests", icon: "chest", page: <Chests /> },
  { id: "thunder", icon: "thunderstone", page: <Thunder /> },
  { id: "expeditions", icon: "expedition", page: <Expeditions /> },
  { id: "pill", icon: "school_alchemy", page: <Vault key="pill" kind="pill" /> },
  { id: "artifact", icon: "school_artifact", page: <Vault key="artifact" kind="artifact" /> },
  { id: "crits", icon: "metal", page: <Crits /> },
  { id: "luck", icon: "cultivation", page: <Luck /> },
] as const;

export function Fate() {
  const picked = usePicked("fate");
  return <Pavilion picked={picked}>{PAGES.find(({ id }) => id === picked)?.page}</Pavilion>;
}

/** Separate from `Fate`, so that a tick of the timers does not render the page again. */
function Pavilion({ picked, children }: { picked: string | null; children: ReactNode }) {
  const t = useText();
  const view = useView("fate");
  useEffect(() => {
    if (view && !picked) goTo("fate", view.ready[0] ?? "wheel");
  }, [view, picked]);
  const [unfolded, setUnfolded] = useState(false);
  const shown = view ? PAGES.filter(({ id }) => unfolded || id === picked || !view.later.includes(id)) : [];
  const folded = view ? PAGES.length - shown.length : 0;
  const unfold = ({ currentTarget }: MouseEvent) => {
    // This button is about to disappear, so move the focus to its neighbour.
    (currentTarget.previousElementSibling as HTMLElement).focus();
    setUnfolded(true);
  };
  return (
    <Backdrop>
      <div className={styles.pavilion}>
        <h2 className={styles.spoken}>{t("tab.fate")}</h2>
        <nav aria-label={t("fate_tab.pages")} className={styles.pages}>
          {shown.map(({ id, icon }) => (
            <Tile key={id} picked={id === picked} data-page={id} onClick={() => goTo("fate", id)}>
              <Art src={iconArt(icon)} size={28} />
              {t(`fate_tab.page.${id}`)}
              {view?.ready.includes(id) && (
                <span role="img" aria-label={t("tab.ready")} className={styles.dot} />
              )}
            </Tile>
          ))}
          {folded > 0 && (
            <Button small data-testid="more-pages" className={styles.more} onClick={unfold}>
              {t("fate_tab.more", { count: folded })}
            </Button>
          )}
        </nav>
        <ul className={styles.holdings}>
          {view?.holdings.map(({ icon, name, amount, next }) => (
            <li key={icon} data-holding={icon}>
              <Art src={iconArt(icon)} size={28} />
              <span>
                {name} <b>{amount}</b>
                <small>{next}</small>
              </span>
            </li>
          ))}
        </ul>
        {children}
      </div>
    </Backdrop>
  );
}
