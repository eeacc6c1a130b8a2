// The cheat's shop: dice, blessings and upgrades, each with what it would do for the next level.

import { type ReactNode, useState } from "react";
import { useText } from "../../bridge/react";
import type { DiceDeal, DiceRun, DiceShopView } from "../../generated/types";
import { Art, Tooltip } from "../../ui";
import { diceArt } from "./art";
import { Die } from "./die/Die";
import { act } from "./director";
import { Key } from "./keys";
import { Changes, Chips, Dealer, FaceStrip, LowestDieNote, placed } from "./parts";
import styles from "./Shop.module.css";
import { useShow } from "./show";
import { Workbench } from "./Workbench";

export function Shop({ run, shop }: { run: DiceRun; shop: DiceShopView }) {
  const t = useText();
  const [opened, setOpened] = useState<number | null>(null);
  const upgraded = useShow((show) => show.upgraded);
  const changed = upgraded && run.dice[upgraded.slot];
  const firstBlessing = shop.dice.length + 1;
  const firstUpgrade = firstBlessing + shop.blessings.length;
  const upgrade = opened === null ? null : shop.upgrades[opened];
  return (
    <div className={styles.shop} data-testid="shop">
      <Shelf title={t("dice.shop.dice")}>
        {placed(shop.dice).map(({ item, place: offer }) => (
          <Ware
            key={offer}
            run={run}
            shortcut={offer + 1}
            ware={item && { ...item.die, deal: item.deal }}
            picture={item && <Die die={item.die} size={54} />}
            tip={item && item.die.kind !== "blank" && <FaceStrip die={item.die} />}
            onPick={() => act({ type: "dice_buy_die", offer })}
          />
        ))}
      </Shelf>
      <Shelf title={t("dice.level.blessings")}>
        {placed(shop.blessings).map(({ item, place: offer }) => (
          <Ware
            key={offer}
            run={run}
            shortcut={firstBlessing + offer}
            ware={item}
            tip={
              item && (
                <>
                  <LowestDieNote blessing={item.id} />
                  <p>{t("dice.shop.blessing_odds")}</p>
                </>
              )
            }
            onPick={() => act({ type: "dice_buy_blessing", offer })}
          />
        ))}
      </Shelf>
      <Shelf title={t("dice.shop.upgrades")}>
        {placed(shop.upgrades).map(({ item, place: offer }) => (
          <Ware
            key={offer}
            run={run}
            shortcut={firstUpgrade + offer}
            ware={item}
            tip={item?.best != null && t("dice.shop.upgrade_odds", { name: run.dice[item.best]?.name ?? "" })}
            onPick={() => setOpened(offer)}
          />
        ))}
      </Shelf>
      <div className={styles.corner}>
        <h2>{t("dice.shop.title")}</h2>
        <Dealer mood="asleep" line={t("dice.dealer.asleep")} className={styles.sleeper} />
        {upgraded && changed && (
          <p role="status" className={styles.result} key={JSON.stringify(changed)}>
            {t("dice.shop.done", { name: changed.name })}
            <FaceStrip die={changed} changed={upgraded.changed} />
          </p>
        )}
      </div>
      {upgrade && opened !== null && (
        <Workbench run={run} offer={opened} upgrade={upgrade} onClose={() => setOpened(null)} />
      )}
    </div>
  );
}

function Shelf({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className={styles.shelf} aria-label={title}>
      {children}
      <h3>{title}</h3>
    </section>
  );
}

interface WareProps {
  run: DiceRun;
  /** Null once it is sold. */
  ware: { id: string; name: string; about: string; deal: DiceDeal } | null;
  shortcut: number;
  picture?: ReactNode;
  tip: ReactNode;
  onPick: () => void;
}

function Ware({ run, ware, shortcut, picture, tip, onPick }: WareProps) {
  const t = useText();
  if (!ware)
    return (
      <p className={styles.sold}>
        <span>{t("dice.shop.sold")}</span>
      </p>
    );
  const { deal } = ware;
  return (
    <Tooltip
      tip={
        (deal.why_not || tip) && (
          <>
            {deal.why_not && <p>{deal.why_not}</p>}
            {tip}
          </>
        )
      }
    >
      <button
        type="button"
        className={styles.ware}
        data-testid={`ware-${ware.id}`}
        data-key={shortcut}
        data-open={deal.why_not === null}
        onClick={onPick}
      >
        <Key>{shortcut}</Key>
        <span className={styles.price}>
          <Chips count={deal.price} />
        </span>
        <span className={styles.picture}>{picture ?? <Art src={diceArt(ware.id)} size={54} />}</span>
        <b>{ware.name}</b>
        <small>{ware.about}</small>
        <Changes run={run} deal={deal} />
      </button>
    </Tooltip>
  );
}
