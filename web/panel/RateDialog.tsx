// A dialog that explains a rate. Qi is split into the halls' shares; a hall or any other rate shows its
// formula.

import { useState } from "react";
import { hallArt } from "../art/halls";
import { useText, useView } from "../bridge/react";
import type { RateParams } from "../generated/types";
import { Art, BreakdownDialog, Button, Heading, Meter, Tile } from "../ui";
import styles from "./RateDialog.module.css";

export type Rate = NonNullable<RateParams["rate"]>;

export function RateDialog(props: { rate: Rate; hall?: string; onClose: () => void }) {
  const t = useText();
  const [hall, setHall] = useState(props.hall ?? null);
  const view = useView("breakdown", { rate: props.rate, hall });
  if (!view) return null;
  return (
    <BreakdownDialog
      key={view.title}
      title={view.title}
      breakdown={view.breakdown}
      note={view.note}
      actions={hall && <Button onClick={() => setHall(null)}>{t("breakdown.all_halls")}</Button>}
      onClose={props.onClose}
    >
      {view.shares.length > 0 && (
        <div>
          <Heading aside={<b className={styles.total}>{view.total}</b>}>{t("breakdown.all_halls")}</Heading>
          <div className={styles.shares}>
            {view.shares.map((share) => (
              <Tile key={share.hall} className={styles.share} onClick={() => setHall(share.hall)}>
                <Art src={hallArt(share.hall)} size={42} />
                <span>
                  <span>
                    {share.name} <small>{share.percent}</small>
                  </span>
                  <span>
                    <Meter label={share.name} share={share.share} text={share.percent} tone="gold" />
                    <small>{share.rate}</small>
                  </span>
                </span>
              </Tile>
            ))}
          </div>
        </div>
      )}
    </BreakdownDialog>
  );
}
