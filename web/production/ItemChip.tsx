// An item's drawing with its name and an amount. One that falls short is marked by shape and word too.

import { itemArt } from "../art/items";
import { useText } from "../bridge/react";
import type { ItemAmount } from "../generated/types";
import { Art } from "../ui/Art";
import { classes } from "../ui/classes";
import styles from "./ItemChip.module.css";

/** `inline` sets it small, within a line of text. */
export function ItemChip({ item, inline }: { item: ItemAmount; inline?: boolean }) {
  const t = useText();
  return (
    <span className={classes(styles.chip, inline && styles.inline, item.short && styles.short)}>
      <span className={styles.tile} {...(item.short && { role: "img", "aria-label": t("ui.short") })}>
        <Art src={itemArt(item.id)} size={inline ? 22 : 32} />
      </span>
      <span>
        {item.name} {item.amount}
      </span>
    </span>
  );
}
