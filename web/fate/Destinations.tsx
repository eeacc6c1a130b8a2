// The destinations of one realm, of which the player picks one.

import { useText } from "../bridge/react";
import type { MapView } from "../generated/types";
import { Art, ElementTag, Select, Tile } from "../ui";
import styles from "./Destinations.module.css";
import { prizeArt } from "./Prize";

interface Props {
  map: MapView;
  chosen: string;
  onChoose: (destination: string) => void;
}

export function Destinations({ map, chosen, onChoose }: Props) {
  const t = useText();
  return (
    <div className={styles.map}>
      <div className={styles.cards}>
        {map.cards.map(({ id, name, suits, takes, pays, tales }) => (
          <Tile key={id} data-destination={id} picked={id === chosen} onClick={() => onChoose(id)}>
            <b>{name}</b>
            <span>
              {suits.map((element) => (
                <ElementTag key={element} element={element}>
                  {t(`element.${element}`)}
                </ElementTag>
              ))}
              {pays.map((kind) => (
                <Art key={kind} src={prizeArt(kind)} size={18} />
              ))}
            </span>
            <small>{tales ? t("ui.joined", { first: takes, second: tales }) : takes}</small>
          </Tile>
        ))}
      </div>
      <div className={styles.about}>
        <p>
          {map.about} {map.rule}
        </p>
        {map.realms.length > 1 && (
          <Select
            label={t("fate_tab.expeditions.map")}
            options={map.realms.map(({ name, first }) => ({ value: first, label: name }))}
            value={map.cards[0]?.id ?? chosen}
            onChange={onChoose}
          />
        )}
      </div>
    </div>
  );
}
