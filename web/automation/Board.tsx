// Every mechanism at a glance: the stewards with their switches, and those that work by themselves.

import { iconArt } from "../art/icons";
import { useText } from "../bridge/react";
import type { MechanismCard } from "../generated/types";
import { goTo } from "../panel/place";
import { Art, classes, Heading, Meter, Tile } from "../ui";
import styles from "./Board.module.css";
import { DutySwitch } from "./controls";
import { Emblem } from "./Emblem";

export function Board({ cards, reserve }: { cards: MechanismCard[]; reserve: string }) {
  const t = useText();
  const plaques = (passive: boolean) =>
    cards.filter((card) => card.passive === passive).map((card) => <Plaque key={card.id} card={card} />);
  return (
    <div className={styles.board}>
      <Heading>{t("auto_screen.stewards")}</Heading>
      <ul className={styles.stewards}>
        {plaques(false)}
        <li className={styles.plaque} data-mechanism="reserve">
          <Tile onClick={() => goTo("automation", "reserve")}>
            <Art src={iconArt("chest")} size={42} />
            <span className={styles.words}>
              <b>{t("auto_screen.reserve")}</b>
              <small>{reserve}</small>
            </span>
          </Tile>
        </li>
      </ul>
      <Heading>{t("auto_screen.passives")}</Heading>
      <ul className={styles.passives}>{plaques(true)}</ul>
    </div>
  );
}

function Plaque({ card }: { card: MechanismCard }) {
  const t = useText();
  return (
    <li
      data-mechanism={card.id}
      className={classes(styles.plaque, card.lock && styles.locked, card.on === true && styles.working)}
    >
      <Tile onClick={() => goTo("automation", card.id)}>
        <Emblem card={card} size={card.passive ? 30 : 42} />
        <span className={styles.words}>
          <b>{card.name}</b>
          <small>{card.status}</small>
        </span>
      </Tile>
      {card.lock && <Meter label={t("auto_screen.locked")} share={card.lock.share} tone="gold" />}
      <span className={styles.switch}>
        <DutySwitch card={card} />
      </span>
    </li>
  );
}
