// The scroll beside the table: the level, its target, the throws so far, the chance and the suspicion.

import { useText } from "../../bridge/react";
import type { DiceLimits, DiceRun } from "../../generated/types";
import { Heading, Meter, ScrollCard, ScrollTitle, Tag, Tooltip, upTo } from "../../ui";
import den from "./DiceWindow.module.css";
import { LeaveShop } from "./LeaveShop";
import styles from "./Ledger.module.css";

export function Ledger({ run, limits }: { run: DiceRun; limits: DiceLimits }) {
  const t = useText();
  const { level, odds, shop } = run;
  const title = t("dice.level.number", { number: level.number });
  return (
    <ScrollCard label={title} className={den.scroll}>
      <div className={styles.ledger}>
        <ScrollTitle
          title={title}
          caption={level.room}
          aside={shop && <Tag tone="accent-text">{t("dice.shop.next")}</Tag>}
        />
        <Heading>{t(shop ? "dice.level.target" : "dice.level.points")}</Heading>
        {shop ? (
          <p className={styles.big} data-testid="target">
            {level.target}
          </p>
        ) : (
          <Progress run={run} throws={limits.throws} />
        )}
        <Heading>{t("dice.level.chance")}</Heading>
        <p
          className={styles.big}
          data-testid="chance"
          data-tone={odds.share < 0.35 ? "poor" : odds.share < 0.7 ? "fair" : "good"}
        >
          {odds.text}
        </p>
        <p className={styles.line}>
          {t("dice.average")}
          <b>{run.average}</b>
        </p>
        {shop && <p className={den.note}>{t("dice.level.chance_note")}</p>}
        <Heading aside={<span data-testid="suspicion">{run.suspicion}%</span>}>
          {t("dice.nudge.suspicion")}
        </Heading>
        <Tooltip tip={run.nudge_note}>
          <button type="button" className={styles.suspicion}>
            <Meter label={t("dice.nudge.suspicion")} share={run.suspicion / 100} tone="accent" />
            <span className={den.note}>{t(level.caught ? "dice.nudge.barred" : "dice.nudge.meaning")}</span>
          </button>
        </Tooltip>
        <div className={styles.foot}>
          {level.call_note && <p className={styles.call}>{level.call_note}</p>}
          <p className={den.note}>{level.reward}</p>
          {shop && <LeaveShop shop={shop} chips={run.chips} />}
        </div>
      </div>
    </ScrollCard>
  );
}

function Progress({ run: { level }, throws }: { run: DiceRun; throws: number }) {
  const t = useText();
  const { points, target, scores } = level;
  return (
    <>
      <p className={styles.big} data-testid="points">
        <b key={points}>{points}</b>
        <small> / {target}</small>
      </p>
      <Meter label={t("dice.level.points")} share={points / target} tone="gold" />
      <p className={styles.line}>
        {points >= target ? t("dice.level.reached") : t("dice.level.needed", { count: target - points })}
        <b>{t("dice.level.throws_left", { count: throws - scores.length })}</b>
      </p>
      <ol className={styles.throws} aria-label={t("dice.level.throws")}>
        {upTo(throws).map((place) => (
          <li
            key={place}
            data-done={place < scores.length}
            aria-current={place === scores.length && points < target}
          >
            {scores[place]}
          </li>
        ))}
      </ol>
    </>
  );
}
