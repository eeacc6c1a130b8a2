// Buying levels: the beads to the next leap, how many to buy, and the price.

import { useText } from "../bridge/react";
import type { HallDetail } from "../generated/types";
import { ItemChip } from "../production/ItemChip";
import { classes, PurchaseButton, Segmented } from "../ui";
import { play } from "../ui/sound";
import gainStyles from "./Gain.module.css";
import styles from "./Upgrade.module.css";
import { runAt, useVenue } from "./venue";

export type Bulk = number | "max";

export interface BulkProps {
  bulk: Bulk;
  onBulk: (bulk: Bulk) => void;
}

const COUNTS = [1, 10, 25, 100].map((count) => ({ value: count, label: String(count) }));

export function Upgrade({ hall, bulk, onBulk }: { hall: HallDetail } & BulkProps) {
  const t = useText();
  const venue = useVenue();
  const { leap } = hall;
  const beads = Array.from({ length: leap.length }, (_, index) => index + 1);
  return (
    <div className={styles.upgrade}>
      <div>
        <p className={styles.leap}>
          <span>{t("hall_screen.to_leap", { count: leap.length - leap.done })}</span>
          <span>
            {t("hall_screen.level", { level: leap.level })} <b>{leap.factor}</b>
          </span>
        </p>
        <div className={styles.beads} aria-hidden="true">
          {beads.map((bead) => (
            <i key={bead} className={classes(bead <= leap.done && styles.done)} />
          ))}
        </div>
      </div>
      <Segmented<Bulk>
        label={t("hall_screen.bulk")}
        options={[...COUNTS, { value: "max", label: t("hall_screen.max") }]}
        value={bulk}
        onChange={onBulk}
      />
      <PurchaseButton
        guide="raise"
        repeats
        offer={hall.offer}
        onBuy={async () =>
          (await runAt(venue, { type: "buy_levels", hall: hall.id, count: bulk })) && play("coin")
        }
      >
        {hall.level === 0 && hall.count === 1
          ? t("hall_screen.build")
          : t("hall_screen.raise", { count: hall.count })}
      </PurchaseButton>
      <p className={gainStyles.returns} data-testid="returns">
        {hall.returns}
      </p>
      {/* Last, because it may wrap: the buttons must not move under the pointer. */}
      {leap.items.length > 0 && (
        <p className={styles.needs}>
          <span className={styles.gem} />
          <small>{t("hall_screen.needs", { level: leap.level })}</small>
          {leap.items.map((item) => (
            <ItemChip key={item.id} item={item} inline />
          ))}
        </p>
      )}
    </div>
  );
}
