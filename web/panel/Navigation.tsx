// The buttons that change screen: medallions along the bottom, and small ones in the top corner.

import { iconArt } from "../art/icons";
import { shell } from "../bridge";
import { useText } from "../bridge/react";
import type { Veil } from "../guide/veil";
import { Art, classes, Tooltip } from "../ui";
import styles from "./Navigation.module.css";
import { goTo, usePlace } from "./place";
import { opensWindow, TABS, type Tab, tabOf } from "./tabs";

function buttonFor(tab: Tab, current: string) {
  return {
    "data-tab": tab.id,
    "data-window": opensWindow(tab) ? "" : undefined,
    "aria-current": tab.id === tabOf(current).id ? ("page" as const) : undefined,
    onClick: () => (opensWindow(tab) ? shell({ type: "open_panel", screen: tab.id }) : goTo(tab.id)),
  };
}

interface Props {
  /** The screens where something waits for the player. */
  ready: readonly string[];
  veil: Veil;
  /** Whether any page of the Affairs tab has opened. */
  affairs: boolean;
}

export function Navigation({ ready, veil, affairs }: Props) {
  const t = useText();
  const current = usePlace(({ screen }) => screen);
  const hidden = ({ id }: Tab) => veil.hides(id) || (id === "affairs" && !affairs);
  return (
    <nav className={styles.bar} aria-label={t("tab.all")}>
      {TABS.filter((tab) => tab.place !== "corner" && !tab.within && !hidden(tab)).map((tab) => (
        <button
          type="button"
          key={tab.id}
          className={classes(
            styles.tab,
            tab.place === "side" && styles.side,
            veil.lifted(tab.id) && styles.arriving,
          )}
          {...buttonFor(tab, current)}
        >
          <span className={styles.medal}>
            <Art src={iconArt(tab.id)} size={36} />
          </span>
          {t(tab.label)}
          {ready.some((screen) => tabOf(screen) === tab) && (
            <span role="img" aria-label={t("tab.ready")} className={styles.dot} />
          )}
        </button>
      ))}
    </nav>
  );
}

export function CornerTabs() {
  const t = useText();
  const current = usePlace(({ screen }) => screen);
  const buttons = TABS.filter((tab) => tab.place === "corner").map((tab) => (
    <Tooltip key={tab.id} tip={t(tab.label)}>
      <button type="button" className={styles.corner} aria-label={t(tab.label)} {...buttonFor(tab, current)}>
        <Art src={iconArt(tab.id)} size={20} />
      </button>
    </Tooltip>
  ));
  return <div className={styles.corners}>{buttons}</div>;
}
