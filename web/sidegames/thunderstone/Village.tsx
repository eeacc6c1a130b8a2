// The market: four heroes and eight village cards under an awning.

import { useText } from "../../bridge/react";
import type { DelveBoard } from "../../generated/types";
import { classes } from "../../ui";
import { act } from "./act";
import { Card, CardButton, Sign, summary } from "./Card";
import styles from "./Village.module.css";

export function Village({ board }: { board: DelveBoard }) {
  const t = useText();
  return (
    <section className={styles.village} aria-label={t("thunderstone.table.village")} data-row="village">
      <ul>
        {board.village.map(({ face, stock, open, for_gold, higher }) => (
          <li key={face.id}>
            <CardButton
              face={face}
              more={higher.map((level) => (
                <p key={level.id}>
                  <b>↑ {level.name}</b> {summary(level)}
                </p>
              ))}
              hinted={board.hint?.target === `buy:${face.id}`}
              className={classes(styles.stack, open && styles.open)}
              aria-description={
                for_gold
                  ? t("thunderstone.table.buy", { card: face.name, cost: face.cost, stock })
                  : t("thunderstone.refused.by_merit")
              }
              aria-disabled={!open}
              data-testid={`buy:${face.id}`}
              onClick={() => act({ type: "delve_buy", card: face.id }, "coin")}
            >
              <Card face={face} />
              <span className={styles.tag}>
                <span className={styles.price}>
                  <Sign name={for_gold ? "gold" : "xp"} size={15} />
                  {for_gold && face.cost}
                </span>
                <small>{t("thunderstone.table.stock", { stock })}</small>
              </span>
            </CardButton>
          </li>
        ))}
      </ul>
    </section>
  );
}
