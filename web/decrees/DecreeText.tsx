// All that there is to say of one decree.

import { iconArt } from "../art/icons";
import { useText } from "../bridge/react";
import type { DecreeCard } from "../generated/types";
import { Art, Meter, ScrollTitle, Tag } from "../ui";
import styles from "./Decrees.module.css";

export function DecreeText({
  card: { row, icon, concern, rule, lore, reward, now, hint },
}: {
  card: DecreeCard;
}) {
  const t = useText();
  return (
    <div className={styles.text}>
      <ScrollTitle picture={<Art src={iconArt(icon)} size={40} />} title={row.name} caption={lore} />
      <p className={styles.rule}>
        <Tag>{concern}</Tag> {rule}
      </p>
      <p className={styles.note}>{reward}</p>
      <p className={styles.count}>
        {t("decrees.matches")} <b data-testid="matches">{row.count}</b>
      </p>
      {row.progress && <Meter label={t("decrees.matches")} {...row.progress} tone="gold" />}
      {now && <p className={styles.gain}>{now}</p>}
      {hint && <p className={styles.note}>{hint}</p>}
    </div>
  );
}
