// The picked decree, then all that are kept, and their combinations.

import { useText } from "../bridge/react";
import type { DecreeCard, DecreesView } from "../generated/types";
import { goTo } from "../panel/place";
import { Button, Heading, Meter, ScrollCard, Tile } from "../ui";
import styles from "./Decrees.module.css";
import { DecreeText } from "./DecreeText";

export function DecreeScroll({ view, onKeep }: { view: DecreesView; onKeep: (card: DecreeCard) => void }) {
  const t = useText();
  const { picked, kept, combinations } = view;
  return (
    <ScrollCard label={t("tab.decrees")}>
      {picked ? <DecreeText card={picked} /> : <p className={styles.rule}>{t("decrees.none_kept")}</p>}
      {picked && view.offer.some(({ row }) => row.id === picked.row.id) && (
        <div className={styles.actions}>
          <Button tone="gold" onClick={() => onKeep(picked)}>
            {t("decrees.keep")}
          </Button>
        </div>
      )}
      {kept.length > 0 && (
        <>
          <Heading>{t("decrees.kept")}</Heading>
          <ul className={styles.kept}>
            {kept.map(({ id, name, count }) => (
              <li key={id}>
                <Tile data-decree={id} picked={id === picked?.row.id} onClick={() => goTo("decrees", id)}>
                  {name} <small>{count}</small>
                </Tile>
              </li>
            ))}
          </ul>
          <p className={styles.note}>{view.favour}</p>
        </>
      )}
      <p className={styles.note}>{view.next}</p>
      {combinations.length > 0 && <Heading>{view.combinations_found}</Heading>}
      {combinations.map(({ id, name, about, reward, progress }) => (
        <div key={id} className={styles.combination}>
          <b>{name}</b> {progress?.text}
          <p className={styles.note}>{about}</p>
          {progress ? <Meter label={about} {...progress} /> : <p className={styles.gain}>{reward}</p>}
        </div>
      ))}
    </ScrollCard>
  );
}
