// The cheat's shop: charms, manuals, dice, upgrades and blessings, each with what it would do for the next level.

import type { ReactNode } from "react";
import { useText } from "../../bridge/react";
import type { DiceDeal, DiceRun, DiceShopView } from "../../generated/types";
import { Art, Button, Tooltip } from "../../ui";
import { diceArt } from "./art";
import { dealerSvg } from "./art/dealer";
import { CharmPicture } from "./Charms";
import { Die } from "./die/Die";
import { act } from "./director";
import { Key } from "./keys";
import { Changes, Chips, FaceStrip, LowestDieNote, placed } from "./parts";
import styles from "./Shop.module.css";
import { useShow } from "./show";
import { Workbench } from "./Workbench";

const PICTURE = 42;

interface Ware {
  kind: "charm" | "manual" | "die" | "upgrade" | "blessing";
  id: string;
  name: string;
  about: string;
  deal: DiceDeal;
  /** The charm whose sale the odds suppose. */
  insteadOf?: string | null;
  picture?: ReactNode;
  tip?: ReactNode;
  pick: () => void;
}

/** Every ware in the order of the shelves. One that is sold leaves a null. */
function waresOf(t: ReturnType<typeof useText>, run: DiceRun, shop: DiceShopView): (Ware | null)[] {
  const shelf = <T,>(items: (T | null)[], ware: (item: T, offer: number) => Ware) =>
    items.map((item, offer) => (item === null ? null : ware(item, offer)));
  return [
    ...shelf(shop.charms, ({ charm, deal, instead_of }, offer) => ({
      ...charm,
      kind: "charm",
      insteadOf: instead_of,
      deal,
      picture: <CharmPicture charm={charm} size={PICTURE} />,
      tip: [charm.now, instead_of && t("dice.charms.instead", { name: instead_of })]
        .filter(Boolean)
        .join(" · "),
      pick: () => act({ type: "dice_buy_charm", offer }),
    })),
    ...shelf(shop.manuals, (manual, offer) => ({
      ...manual,
      kind: "manual",
      picture: <Art src={diceArt("manual")} size={PICTURE} />,
      pick: () => act({ type: "dice_buy_manual", offer }),
    })),
    ...shelf(shop.dice, ({ die, deal }, offer) => ({
      ...die,
      kind: "die",
      deal,
      picture: <Die die={die} size={PICTURE} />,
      tip: (
        <>
          <FaceStrip die={die} />
          {run.dice.length > 2 && <p>{t("dice.palm.note")}</p>}
        </>
      ),
      pick: () => act({ type: "dice_buy_die", offer }),
    })),
    ...shelf(shop.upgrades, (upgrade, bench) => ({
      ...upgrade,
      kind: "upgrade",
      tip: upgrade.best !== null && t("dice.shop.upgrade_odds", { name: run.dice[upgrade.best]?.name ?? "" }),
      pick: () => useShow.setState({ bench }),
    })),
    ...shelf(shop.blessings, (blessing, offer) => ({
      ...blessing,
      kind: "blessing",
      tip: (
        <>
          <LowestDieNote blessing={blessing.id} />
          <p>{t("dice.shop.blessing_odds")}</p>
        </>
      ),
      pick: () => act({ type: "dice_buy_blessing", offer }),
    })),
  ];
}

export function Shop({ run, shop }: { run: DiceRun; shop: DiceShopView }) {
  const t = useText();
  const bench = useShow((show) => show.bench);
  const upgraded = useShow((show) => show.upgraded);
  const changed = upgraded && run.dice[upgraded.slot];
  const upgrade = bench === null ? null : shop.upgrades[bench];
  return (
    <div className={styles.shop} data-testid="shop">
      <div className={styles.counter}>
        {upgraded && changed ? (
          <p role="status" className={styles.result} key={JSON.stringify(changed)}>
            {t("dice.shop.done", { name: changed.name })}
            <FaceStrip die={changed} changed={upgraded.changed} />
          </p>
        ) : (
          <>
            <h2>{t("dice.shop.title")}</h2>
            <Art svg={dealerSvg("asleep")} className={styles.sleeper} />
          </>
        )}
        <Tooltip tip={shop.reroll.why_not ?? t("dice.shop.reroll_note")}>
          <Button
            className={styles.reroll}
            data-key="r"
            data-testid="reroll"
            aria-disabled={shop.reroll.why_not !== null}
            onClick={() => act({ type: "dice_reroll" })}
          >
            {t("dice.shop.reroll")}
            <Chips count={shop.reroll.price} />
            <Key>R</Key>
          </Button>
        </Tooltip>
      </div>
      {placed(waresOf(t, run, shop)).map(({ item, place }) =>
        item ? (
          <WareCard key={item.id} run={run} ware={item} shortcut={place + 1} />
        ) : (
          <p key={place} className={styles.sold}>
            <span>{t("dice.shop.sold")}</span>
          </p>
        ),
      )}
      {bench !== null && upgrade && upgrade.fittings.length > 0 && (
        <Workbench run={run} offer={bench} upgrade={upgrade} />
      )}
    </div>
  );
}

function WareCard({ run, ware, shortcut }: { run: DiceRun; ware: Ware; shortcut: number }) {
  const t = useText();
  const { deal, tip } = ware;
  const unmoved = deal.odds?.share === run.odds.share && deal.average === run.average;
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
        data-kind={ware.kind}
        data-open={deal.why_not === null}
        onClick={ware.pick}
      >
        <span className={styles.price}>
          <Chips count={deal.price} />
        </span>
        <span className={styles.head}>
          {ware.picture ?? <Art src={diceArt(ware.id)} size={PICTURE} />}
          <small>
            <Key>{shortcut}</Key> {t(`dice.ware.${ware.kind}`)}
          </small>
        </span>
        <b>{ware.name}</b>
        <small>{ware.about}</small>
        {ware.insteadOf && <i>{t("dice.charms.for", { name: ware.insteadOf })}</i>}
        {unmoved ? <i>{t("dice.shop.unmoved")}</i> : <Changes run={run} deal={deal} />}
      </button>
    </Tooltip>
  );
}
