// Chooses the die that an upgrade goes on, showing each before and after.

import { useText } from "../../bridge/react";
import type { DiceRun, DiceUpgradeOffer } from "../../generated/types";
import { Button, Dialog, Select, takeFocus } from "../../ui";
import den from "./DiceWindow.module.css";
import { Die } from "./die/Die";
import { act } from "./director";
import { Key } from "./keys";
import { Changes, Chips, FaceStrip, placed } from "./parts";
import styles from "./Shop.module.css";
import { useShow } from "./show";

interface Props {
  run: DiceRun;
  offer: number;
  upgrade: DiceUpgradeOffer;
}

export function Workbench({ run, offer, upgrade }: Props) {
  const t = useText();
  const recarving = upgrade.id === "recarve";
  const close = () => useShow.setState({ bench: null, carving: [] });
  const preview = (slot: number, value: number) =>
    useShow.setState(({ carving }) => ({
      carving: run.dice.map((_, each) => (each === slot ? value : (carving[each] ?? null))),
    }));
  return (
    <Dialog
      title={upgrade.name}
      width={800}
      onClose={close}
      actions={<Button onClick={close}>{t("ui.cancel")}</Button>}
    >
      <p className={den.note}>
        {upgrade.about} {recarving && t("dice.shop.maybe")} {t("dice.shop.small_print")}{" "}
        {t("dice.shop.chance_now", { odds: run.odds.text })}
      </p>
      {placed(upgrade.fittings).map(({ item: { deal, after, changed, values, value }, place: slot }) => {
        const die = run.dice[slot];
        if (!die) return null;
        return (
          <div key={slot} className={styles.fitting} data-testid="fitting" data-value={value}>
            <Die die={die} size={46} />
            <span>{die.name}</span>
            {deal.odds ? (
              <>
                <div className={styles.compare}>
                  <FaceStrip die={die} changed={after ? [] : changed} />
                  <span className={styles.after}>
                    <i>→</i>
                    {after && <FaceStrip die={after} changed={changed} />}
                    {value !== null && (
                      <Select
                        label={t("dice.shop.carve", { name: die.name })}
                        options={values.map(([value, label]) => ({ value, label }))}
                        value={value}
                        onChange={(chosen) => preview(slot, chosen)}
                      />
                    )}
                  </span>
                </div>
                <span className={styles.effect}>
                  <Changes run={run} deal={deal} />
                </span>
                <Button
                  ref={slot === upgrade.best ? takeFocus : undefined}
                  tone={deal.why_not ? "plain" : "gold"}
                  className={styles.pay}
                  data-key={slot + 1}
                  data-testid="fit"
                  disabled={deal.why_not !== null}
                  aria-label={t("dice.shop.apply", { name: die.name, price: deal.price })}
                  onClick={async () => (await act({ type: "dice_upgrade", offer, slot, value })) && close()}
                >
                  <Chips count={deal.price} />
                  {deal.why_not ? <small>{t("ui.short")}</small> : <Key>{slot + 1}</Key>}
                </Button>
              </>
            ) : (
              <p className={den.note}>{deal.why_not}</p>
            )}
          </div>
        );
      })}
    </Dialog>
  );
}
