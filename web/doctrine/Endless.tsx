// A school's endless technique, which heads its tree in the last realm.

import { useText } from "../bridge/react";
import type { EndlessView } from "../generated/types";
import { classes, PurchaseButton, runCommand } from "../ui";
import { play } from "../ui/sound";
import styles from "./Doctrine.module.css";

export function Endless({ endless }: { endless: EndlessView }) {
  const t = useText();
  const learn = async () =>
    (await runCommand({ type: "learn_endless", endless: endless.id })) && play("chime");
  return (
    <section aria-label={endless.name} className={classes(styles.strip, styles.endless)}>
      <div>
        <b>{endless.name}</b>
        <small>{t("ui.joined", { first: endless.effect, second: endless.times })}</small>
        {endless.gain && <small>{endless.gain}</small>}
      </div>
      <PurchaseButton repeats offer={endless.offer} onBuy={learn}>
        {t("doctrine_screen.learn_again")}
      </PurchaseButton>
    </section>
  );
}
