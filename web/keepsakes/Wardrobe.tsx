// The clothes that the sect owns, to put on one companion at a time.

import { Fragment, useState } from "react";
import { useText } from "../bridge/react";
import { RoamButton } from "../companions/RoamButton";
import { Portrait } from "../disciples/Portrait";
import type { Figure, KeepsakeCard } from "../generated/types";
import { Heading, runCommand, ScrollCard, ScrollTitle, Tile, Tooltip } from "../ui";
import styles from "./Island.module.css";
import { KeepsakeTiles } from "./KeepsakeTile";

export const SLOTS = ["head", "robe", "back"] as const;

export function Wardrobe({ companions, cards }: { companions: Figure[]; cards: KeepsakeCard[] }) {
  const t = useText();
  const [chosen, setChosen] = useState<number>();
  const wearer = companions.find(({ id }) => id === chosen) ?? companions[0];
  if (!wearer) return null;
  return (
    <ScrollCard label={t("island_screen.dress")}>
      <ScrollTitle
        title={wearer.name}
        caption={t("island_screen.take_off_hint")}
        aside={<RoamButton disciple={wearer.id} />}
      />
      <fieldset aria-label={t("island_screen.who")} className={styles.wearers}>
        {companions.map(({ id, name, look }) => (
          <Tooltip key={id} tip={name}>
            <Tile data-wearer={id} aria-label={name} picked={id === wearer.id} onClick={() => setChosen(id)}>
              <Portrait look={look} size={40} />
            </Tile>
          </Tooltip>
        ))}
      </fieldset>
      <div className={styles.shelves}>
        {SLOTS.map((slot) => {
          const owned = cards.filter((card) => card.found && card.kind === slot);
          const isWorn = ({ id }: KeepsakeCard) => wearer.look.outfit?.[slot] === id;
          const dress = (card: KeepsakeCard) =>
            runCommand({ type: "dress", disciple: wearer.id, slot, keepsake: isWorn(card) ? null : card.id });
          return (
            <Fragment key={slot}>
              <Heading>{t(`island_screen.kind.${slot}`)}</Heading>
              {owned.length === 0 && <small>{t("island_screen.no_clothes")}</small>}
              <KeepsakeTiles cards={owned} isPicked={isWorn} onPick={dress} />
            </Fragment>
          );
        })}
      </div>
    </ScrollCard>
  );
}
