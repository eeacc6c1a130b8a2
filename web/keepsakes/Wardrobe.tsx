// The clothes that the sect owns and the looks that packs offer, to put on one companion at a time.

import { Fragment, useState } from "react";
import { useText } from "../bridge/react";
import { RoamButton } from "../companions/RoamButton";
import { Portrait } from "../disciples/Portrait";
import type { Figure, KeepsakeCard, OfferedCard } from "../generated/types";
import { PackTiles } from "../packs/looks/PackTiles";
import { Heading, runCommand, ScrollCard, ScrollTitle, Tile, Tooltip } from "../ui";
import styles from "./Island.module.css";
import { KeepsakeTiles, TileGrid } from "./KeepsakeTile";

export const SLOTS = ["head", "robe", "back"] as const;

interface Props {
  companions: Figure[];
  cards: KeepsakeCard[];
  offered: OfferedCard[];
}

export function Wardrobe({ companions, cards, offered }: Props) {
  const t = useText();
  const [chosen, setChosen] = useState<number>();
  const wearer = companions.find(({ id }) => id === chosen) ?? companions[0];
  if (!wearer) return null;
  const offeredAs = (slot: OfferedCard["kind"]) => offered.filter(({ kind }) => kind === slot);
  const isBorrowed = ({ wearers }: OfferedCard) => wearers.includes(wearer.id);
  const packTiles = (slot: (typeof SLOTS)[number] | "companion") => (
    <PackTiles
      cards={offeredAs(slot)}
      isPicked={isBorrowed}
      onPick={(card) =>
        runCommand({
          type: "wear_from_pack",
          disciple: wearer.id,
          slot,
          ref: isBorrowed(card) ? null : card.id,
        })
      }
    />
  );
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
        {offeredAs("companion").length > 0 && (
          <>
            <Heading>{t("pack_looks.companion")}</Heading>
            <TileGrid>{packTiles("companion")}</TileGrid>
          </>
        )}
        {SLOTS.map((slot) => {
          const owned = cards.filter((card) => card.found && card.kind === slot);
          const isWorn = ({ id }: KeepsakeCard) =>
            wearer.look.outfit?.[slot] === id && !offeredAs(slot).some(isBorrowed);
          const dress = (card: KeepsakeCard) =>
            runCommand({ type: "dress", disciple: wearer.id, slot, keepsake: isWorn(card) ? null : card.id });
          return (
            <Fragment key={slot}>
              <Heading>{t(`island_screen.kind.${slot}`)}</Heading>
              {owned.length + offeredAs(slot).length === 0 && <small>{t("island_screen.no_clothes")}</small>}
              {slot === "robe" && offeredAs("companion").some(isBorrowed) && (
                <small>{t("pack_looks.robe_hidden")}</small>
              )}
              <KeepsakeTiles cards={owned} isPicked={isWorn} onPick={dress}>
                {packTiles(slot)}
              </KeepsakeTiles>
            </Fragment>
          );
        })}
      </div>
    </ScrollCard>
  );
}
