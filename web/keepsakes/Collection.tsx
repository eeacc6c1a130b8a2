// Every keepsake, found or not, and the story or the hint of the one that is picked.

import { Fragment, type ReactNode, useState } from "react";
import { useText } from "../bridge/react";
import { OddsButton } from "../fate/Odds";
import type { CollectionView } from "../generated/types";
import { Backdrop, Button, Heading, Meter, runCommand, ScrollCard, ScrollTitle } from "../ui";
import { DECORATION_KINDS } from "./Decorations";
import styles from "./Island.module.css";
import { KeepsakeArt, KeepsakeTiles } from "./KeepsakeTile";
import { SLOTS } from "./Wardrobe";

const ODDS = ["keepsake_chest", "keepsake_wheel", "keepsake_tale", "keepsake_focus"];

/** `pages` is the row of buttons between the tab's pages. */
export function Collection({ view, pages }: { view: CollectionView; pages: ReactNode }) {
  const t = useText();
  const [picked, setPicked] = useState<string>();
  const card = view.cards.find((each) => (picked ? each.id === picked : each.new)) ?? view.cards[0];
  if (!card) return null;
  return (
    <Backdrop columns="minmax(0, 1fr) 270px">
      <div className={styles.column}>
        <div className={styles.row}>
          {pages}
          <div className={styles.progress}>
            <Meter label={t("island_screen.found")} share={view.progress.share} tone="gold" />
            <b>{view.progress.text}</b>
          </div>
        </div>
        <div className={styles.album}>
          {[...DECORATION_KINDS, ...SLOTS].map((kind) => (
            <Fragment key={kind}>
              <Heading>{t(`island_screen.kind.${kind}`)}</Heading>
              <KeepsakeTiles
                cards={view.cards.filter((each) => each.kind === kind)}
                isPicked={({ id }) => id === card.id}
                onPick={({ id }) => setPicked(id)}
              />
            </Fragment>
          ))}
        </div>
      </div>
      <ScrollCard label={t("island_screen.collection")}>
        <div className={styles.detail} aria-live="polite">
          <KeepsakeArt key={card.id} card={card} size={128} />
          <ScrollTitle title={card.name} caption={t(`island_screen.kind.${card.kind}`)} />
          <p>{card.text}</p>
          {card.weavable && (
            <Button
              tone={view.threads >= view.threads_to_weave ? "gold" : "plain"}
              onClick={() => runCommand({ type: "weave_keepsake", keepsake: card.id })}
            >
              {t("island_screen.weave", { count: view.threads_to_weave })}
            </Button>
          )}
        </div>
        <Heading aside={<OddsButton tables={ODDS} title="island_screen.collection" />}>
          {t("island_screen.threads", { count: view.threads })}
        </Heading>
        <small>{t("island_screen.threads_hint", { count: view.threads_to_weave })}</small>
      </ScrollCard>
    </Backdrop>
  );
}
