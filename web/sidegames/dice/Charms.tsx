// The charms that the player holds. They hang on the wall, light up as they pay, and can be sold in the shop.

import { useText } from "../../bridge/react";
import type { DiceCharm, DiceRun } from "../../generated/types";
import { Art, Button, Dialog, Tooltip, upTo } from "../../ui";
import { charmSvg } from "./art/charms";
import styles from "./Charms.module.css";
import { act } from "./director";
import { AfterSale, SellButton } from "./parts";
import { useShow } from "./show";

export function Charms({ run, slots }: { run: DiceRun; slots: number }) {
  const t = useText();
  const steps = useShow((show) => show.steps);
  const selling = useShow((show) => show.selling);
  const place = run.charms.findIndex(({ id }) => id === selling);
  const inspected = run.charms[place];
  const sale = run.shop?.charm_sales[place];
  const close = () => useShow.setState({ selling: null });
  return (
    <section className={styles.charms} aria-label={t("dice.charms.title")}>
      {run.charms.map((charm) => (
        <Tooltip key={charm.id} tip={<CharmNote charm={charm} />}>
          <button
            type="button"
            aria-label={charm.name}
            data-testid="charm"
            data-paid={!run.shop && steps.some(({ source }) => source === `dice_charm.${charm.id}`)}
            data-asleep={charm.asleep}
            onClick={() => useShow.setState({ selling: charm.id })}
          >
            <CharmPicture charm={charm} size={50} />
          </button>
        </Tooltip>
      ))}
      {upTo(run.shop ? slots - run.charms.length : 0).map((empty) => (
        <i key={empty} />
      ))}
      {inspected && (
        <Dialog
          title={inspected.name}
          onClose={close}
          actions={
            <>
              <Button onClick={close}>{t("ui.close")}</Button>
              {sale && (
                <SellButton
                  sale={sale}
                  onSell={() => act({ type: "dice_sell_charm", charm: inspected.id })}
                />
              )}
            </>
          }
        >
          <div className={styles.portrait}>
            <CharmPicture charm={inspected} size={64} />
            <p>
              {inspected.about}
              <br />
              {inspected.now}
            </p>
          </div>
          {sale && <AfterSale run={run} sale={sale} />}
        </Dialog>
      )}
    </section>
  );
}

export function CharmPicture({ charm, size }: { charm: DiceCharm; size: number }) {
  return (
    <span className={styles.picture} data-family={charm.family} style={{ width: size, height: size }}>
      <Art svg={charmSvg(charm.id)} size={size * 0.8} />
    </span>
  );
}

function CharmNote({ charm }: { charm: DiceCharm }) {
  return (
    <>
      <b>{charm.name}</b>
      <p>{charm.about}</p>
      {charm.now && <p>{charm.now}</p>}
    </>
  );
}
