// The button that leaves the shop. Enter also throws and scores, so it asks first in case of one Enter too many.

import { type MouseEvent, useState } from "react";
import { useText } from "../../bridge/react";
import type { DiceShopView } from "../../generated/types";
import { Confirm } from "../../ui";
import { act } from "./director";
import styles from "./Ledger.module.css";
import { MainButton } from "./parts";

export function LeaveShop({ shop, chips }: { shop: DiceShopView; chips: number }) {
  const t = useText();
  const [asking, setAsking] = useState(false);
  const canBuy = [...shop.charms, ...shop.manuals, ...shop.dice, ...shop.blessings, ...shop.upgrades].some(
    (ware) => ware?.deal.why_not === null,
  );
  const leave = () => {
    setAsking(false);
    void act({ type: "dice_leave_shop" });
  };
  const press = (event: MouseEvent) => {
    const byKey = event.detail === 0;
    if (byKey && canBuy) setAsking(true);
    else leave();
  };
  return (
    <>
      <MainButton enter className={styles.leave} onClick={press}>
        {t("dice.shop.leave")}
      </MainButton>
      {asking && (
        <Confirm
          title={t("dice.shop.unspent_title")}
          cancel={t("dice.shop.stay")}
          confirm={t("dice.shop.leave")}
          onConfirm={leave}
          onClose={() => setAsking(false)}
        >
          <p>{t("dice.shop.unspent", { count: chips })}</p>
        </Confirm>
      )}
    </>
  );
}
