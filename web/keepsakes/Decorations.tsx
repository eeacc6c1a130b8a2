// The decorations that the sect owns, to set out on the island or put away.

import { Fragment, useLayoutEffect, useState } from "react";
import { useText } from "../bridge/react";
import type { IslandView, KeepsakeCard, OfferedCard } from "../generated/types";
import { PackTiles } from "../packs/looks/PackTiles";
import { Button, Heading, ScrollCard, ScrollTitle } from "../ui";
import styles from "./Island.module.css";
import { KeepsakeTiles } from "./KeepsakeTile";
import { freePlace } from "./placing";
import { place, putAway } from "./Scene";

export const DECORATION_KINDS = ["furniture", "plant", "trophy"] as const;

export function packDecorations({ from_packs }: IslandView): OfferedCard[] {
  return from_packs.cards.filter(({ kind }) => DECORATION_KINDS.some((each) => each === kind));
}

interface Props {
  view: IslandView;
  cards: KeepsakeCard[];
  picked: string | null;
  onPick: (keepsake: string) => void;
}

export function Decorations({ view, cards, picked, onPick }: Props) {
  const t = useText();
  const { decorations } = view.home;
  const placedOf = (keepsake: string | null) => decorations.find(({ id }) => id === keepsake);
  const fromPacks = packDecorations(view);
  const shelves = DECORATION_KINDS.map((kind) => ({
    kind,
    owned: cards.filter((card) => card.found && card.kind === kind),
    offered: fromPacks.filter((card) => card.kind === kind),
  })).filter(({ owned, offered }) => owned.length + offered.length > 0);
  const [placed, card] = [placedOf(picked), [...cards, ...fromPacks].find(({ id }) => id === picked)];
  const [awaited, setAwaited] = useState<string | null>(null);

  /** The focus goes to it on the island, so that the arrow keys move it at once. */
  const setOut = async ({ id }: KeepsakeCard | OfferedCard, fromPack = false) => {
    if (
      !placedOf(id) &&
      !(await place({ id, ...freePlace(decorations), flipped: false, art: null }, fromPack))
    )
      return;
    onPick(id);
    setAwaited(id);
  };
  // The decoration takes the focus in the commit that has both it and the command's answer.
  useLayoutEffect(() => {
    if (!decorations.some(({ id }) => id === awaited)) return;
    document.querySelector<HTMLElement>(`[data-decoration="${awaited}"]`)?.focus();
    setAwaited(null);
  }, [awaited, decorations]);
  return (
    <ScrollCard label={t("island_screen.decorate")}>
      <ScrollTitle
        title={t("island_screen.decorate")}
        caption={t("island_screen.placed", { count: view.placed, most: view.most_placed })}
      />
      <div className={styles.picked}>
        {placed && card ? (
          <>
            <div className={styles.row}>
              <h3>{card.name}</h3>
              <Button small onClick={() => place({ ...placed, flipped: !placed.flipped })}>
                {t("island_screen.flip")}
              </Button>
              <Button small onClick={() => putAway(placed)}>
                {t("island_screen.store")}
              </Button>
            </div>
            <small>{card.text}</small>
          </>
        ) : (
          <small>{t(shelves.length ? "island_screen.how" : "island_screen.no_decorations")}</small>
        )}
      </div>
      <div className={styles.shelves}>
        {shelves.map(({ kind, owned, offered }) => (
          <Fragment key={kind}>
            <Heading>{t(`island_screen.kind.${kind}`)}</Heading>
            <KeepsakeTiles cards={owned} isPicked={({ id }) => !!placedOf(id)} onPick={setOut}>
              <PackTiles
                cards={offered}
                isPicked={({ id }) => !!placedOf(id)}
                onPick={(each) => setOut(each, true)}
              />
            </KeepsakeTiles>
          </Fragment>
        ))}
      </div>
    </ScrollCard>
  );
}
