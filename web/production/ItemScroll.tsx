// The scroll of one item: its stock and flow, who makes it and who uses it, and changing their recipes.

import { hallArt } from "../art/halls";
import { itemArt } from "../art/items";
import { useText } from "../bridge/react";
import type { ItemDetail, Trade } from "../generated/types";
import { RotationButtons } from "../halls/Recipe";
import { goTo } from "../panel/place";
import { Art, Heading, ScrollCard, ScrollTitle, Tag, Tile } from "../ui";
import styles from "./ItemScroll.module.css";

export function ItemScroll({ detail }: { detail: ItemDetail }) {
  const t = useText();
  const { item } = detail;
  const stock = item.stock_text;
  return (
    <ScrollCard label={item.name}>
      <ScrollTitle
        picture={<Art src={itemArt(item.id)} size={42} />}
        title={item.name}
        caption={item.flow ? t("ui.joined", { first: stock, second: item.flow }) : stock}
        aside={item.mark && <Tag tone="accent-text">{item.mark}</Tag>}
      />
      <p className={styles.note}>{detail.story}</p>
      {detail.arrivals && <p className={styles.note}>{detail.arrivals}</p>}
      {detail.warnings.map((warning) => (
        <p key={warning} className={styles.warning}>
          {warning}
        </p>
      ))}
      <Trades title={t("store_screen.makers")} trades={detail.makers} />
      <Trades title={t("store_screen.users")} trades={detail.users} />
    </ScrollCard>
  );
}

function Trades({ title, trades }: { title: string; trades: Trade[] }) {
  const t = useText();
  return (
    <>
      <Heading>{title}</Heading>
      <div className={styles.trades}>
        {trades.map((trade) => (
          <div key={`${trade.hall} ${trade.purpose}`} data-trade={trade.hall}>
            <Tile className={styles.trade} onClick={() => goTo("halls", trade.hall)}>
              <Art src={hallArt(trade.hall)} size={38} />
              <span>
                {trade.name}
                <small>{trade.purpose}</small>
              </span>
              <small>{trade.flow}</small>
            </Tile>
            <RotationButtons hall={trade.hall} changes={trade.changes} />
          </div>
        ))}
        {trades.length === 0 && <p className={styles.note}>{t("store_screen.nobody")}</p>}
      </div>
    </>
  );
}
