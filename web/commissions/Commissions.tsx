// The board of commissions: three notices side by side, or the wait for the next.

import { useEffect } from "react";
import { AffairsPage } from "../affairs/AffairsPage";
import { iconArt } from "../art/icons";
import { send } from "../bridge";
import { useText, useView } from "../bridge/react";
import { Art } from "../ui";
import styles from "./Commissions.module.css";
import { Notice } from "./Notice";

export function Commissions() {
  const t = useText();
  const view = useView("commissions");
  const hasNew = view?.places.some(({ card }) => card?.new);
  useEffect(() => {
    if (hasNew) void send({ type: "see_commissions" });
  }, [hasNew]);
  if (!view) return null;
  return (
    <AffairsPage tools={<p className={styles.tally}>{view.tally}</p>}>
      <div className={styles.board}>
        {view.places.map(({ card, wait }, place) =>
          card ? (
            <Notice key={card.kind} card={card} place={place} swap={view.swap} />
          ) : (
            // biome-ignore lint/suspicious/noArrayIndexKey: an empty place has no other name
            <div key={place} className={styles.empty} data-place={place}>
              <Art src={iconArt("affairs")} size={56} />
              <p>{t("commissions.empty")}</p>
              <small>{wait}</small>
            </div>
          ),
        )}
      </div>
    </AffairsPage>
  );
}
