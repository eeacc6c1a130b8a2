// The scroll of one item: its stock and flow, who makes it and who uses it; then tokens and chests.

import { hallArt } from "../art/halls";
import { iconArt } from "../art/icons";
import { itemArt } from "../art/items";
import { useText } from "../bridge/react";
import type { ItemDetail, Trade, Treasure } from "../generated/types";
import { goTo } from "../panel/place";
import { Art, Heading, ScrollCard, ScrollTitle, Tag, Tile } from "../ui";
import styles from "./ItemScroll.module.css";

export function ItemScroll({ detail, treasures }: { detail: ItemDetail; treasures: Treasure[] }) {
  const t = useText();
  const { item } = detail;
  const stock = t("store_screen.stock", { amount: item.stock });
  return (
    <div className={styles.column}>
      <ScrollCard label={item.name}>
        <ScrollTitle
          picture={<Art src={itemArt(item.id)} size={42} />}
          title={item.name}
          caption={item.flow ? t("ui.joined", { first: stock, second: item.flow }) : stock}
          aside={item.dry && <Tag tone="accent-text">{t("store_screen.dry")}</Tag>}
        />
        <p className={styles.note}>{detail.story}</p>
        {detail.warning && <p className={styles.warning}>{detail.warning}</p>}
        <Trades title={t("store_screen.makers")} trades={detail.makers} />
        <Trades title={t("store_screen.users")} trades={detail.users} />
      </ScrollCard>
      <ul className={styles.treasures} aria-label={t("store_screen.treasures")}>
        {treasures.map((treasure) => (
          <li key={treasure.icon}>
            <Art src={iconArt(treasure.icon)} size={32} />
            <span>
              <small>{treasure.name}</small>
              <b>{treasure.amount}</b>
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Trades({ title, trades }: { title: string; trades: Trade[] }) {
  const t = useText();
  return (
    <>
      <Heading>{title}</Heading>
      <div className={styles.trades}>
        {trades.map((trade) => (
          <Tile
            key={`${trade.hall} ${trade.purpose}`}
            className={styles.trade}
            onClick={() => goTo("halls", trade.hall)}
          >
            <Art src={hallArt(trade.hall)} size={38} />
            <span>
              {trade.name}
              <small>{trade.purpose}</small>
            </span>
            <small>{trade.flow}</small>
          </Tile>
        ))}
        {trades.length === 0 && <p className={styles.note}>{t("store_screen.nobody")}</p>}
      </div>
    </>
  );
}
