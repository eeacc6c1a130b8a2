// The scroll beside the table: the level, its target, the throws so far, the chance and the suspicion.

import { useText } from "../../bridge/react";
import type { DiceRun } from "../../generated/types";
import { Art, Heading, Meter, ScrollCard, ScrollTitle, Tag, Tooltip, upTo } from "../../ui";
import { rivalFaceSvg } from "./art/rivals";
import { Calls } from "./Calls";
import den from "./DiceWindow.module.css";
import { LeaveShop } from "./LeaveShop";
import styles from "./Ledger.module.css";

const POOR = 0.35;

export function Ledger({ run }: { run: DiceRun }) {
  const t = useText();
  const { level, odds, shop } = run;
  const title = t("dice.level.number", { number: level.number });
  return (
    <ScrollCard label={title} className={den.scroll}>
      <div className={styles.ledger}>
        <ScrollTitle
          title={title}
          caption={[level.room, run.stake].filter(Boolean).join(" · ")}
          aside={shop && <Tag tone="accent-text">{t("dice.shop.next")}</Tag>}
        />
        {shop ? (
          <>
            <p className={styles.target}>
              {t("dice.level.target")}
              <b data-testid="target">{level.target}</b>
            </p>
            <Calls calls={level.calls} layout="list" />
          </>
        ) : (
          <Progress run={run} />
        )}
        <Heading>{t("dice.level.chance")}</Heading>
        <p
          className={styles.big}
          data-testid="chance"
          data-tone={odds.share < POOR ? "poor" : odds.share < 0.7 ? "fair" : "good"}
        >
          {odds.text}
        </p>
        {odds.share < POOR && run.phase !== "lost" && <p className={den.note}>{t("dice.level.if_honest")}</p>}
        <p className={styles.line}>
          {t("dice.average")}
          <b>{run.average}</b>
        </p>
        <Heading aside={<span data-testid="suspicion">{run.risk}%</span>}>
          {t("dice.nudge.suspicion")}
        </Heading>
        <Tooltip tip={run.nudge_note}>
          <button type="button" className={styles.suspicion}>
            <Meter label={t("dice.nudge.suspicion")} share={run.risk / 100} tone="accent" />
            {!shop && <span className={den.note}>{level.barred ?? t("dice.nudge.meaning")}</span>}
          </button>
        </Tooltip>
        <div className={styles.foot}>
          <NextRival run={run} />
          {!shop && <p className={den.note}>{level.reward}</p>}
          {shop && <LeaveShop shop={shop} chips={run.chips} />}
        </div>
      </div>
    </ScrollCard>
  );
}

function NextRival({ run }: { run: DiceRun }) {
  const t = useText();
  const next = run.rivals.find(([level]) => level >= run.level.number);
  if (!next) return null;
  const [level, { id, name, rule }] = next;
  return (
    <div className={styles.rival} data-now={level === run.level.number} data-testid="rival">
      <Art svg={rivalFaceSvg(id)} size={40} />
      <p>
        <b>{t("dice.rival.at", { level, name })}</b>
        {rule}
      </p>
    </div>
  );
}

function Progress({ run: { level } }: { run: DiceRun }) {
  const t = useText();
  const { points, target, scores, throws } = level;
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
            data-long={(scores[place] ?? 0) > 99}
            aria-current={place === scores.length && points < target}
          >
            {scores[place]}
          </li>
        ))}
      </ol>
    </>
  );
}
