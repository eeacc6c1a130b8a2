// Offers the tribulation die just after the player has led a breakthrough on the disciples screen.

import { useEffect, useState } from "react";
import { onEvents } from "../bridge";
import { useText } from "../bridge/react";
import { goTo } from "../panel/place";
import { Button, runCommand } from "../ui";
import { ThunderDie } from "./art/things";
import styles from "./Thunder.module.css";

export function ThunderOffer() {
  const t = useText();
  const [stake, setStake] = useState<number | null>(null);
  useEffect(
    () =>
      onEvents((events) => {
        for (const event of events) {
          // A steward's breakthrough follows no click or key.
          if (event.type === "stake_offered" && navigator.userActivation.isActive) setStake(event.stake);
          if (event.type === "stake_banked" || event.type === "tribulation_rolled")
            setStake((shown) => (shown === event.stake ? null : shown));
        }
      }),
    [],
  );
  if (stake === null) return null;
  const bank = () => {
    setStake(null);
    void runCommand({ type: "bank_stake", stake });
  };
  return (
    <div role="status" className={styles.offer}>
      <ThunderDie face={0} size={36} />
      <span>{t("fate_tab.thunder.offer")}</span>
      <Button small tone="gold" onClick={() => goTo("fate", "thunder")}>
        {t("fate_tab.thunder.face")}
      </Button>
      <Button small onClick={bank}>
        {t("fate_tab.thunder.keep")}
      </Button>
      <Button small onClick={() => setStake(null)}>
        {t("fate_tab.thunder.later")}
      </Button>
    </div>
  );
}
