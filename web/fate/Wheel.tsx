// The wheel, which slows onto the middle of the slot that the core drew.

import { useState } from "react";
import { CINNABAR, GOLD } from "../art/palette";
import { useText } from "../bridge/react";
import { Button, ScrollCard, vars } from "../ui";
import { Arena } from "./Arena";
import { Dial } from "./art/Dial";
import { Ink } from "./art/ink";
import { Cloud } from "./art/things";
import { Odds } from "./Odds";
import { Prize } from "./Prize";
import { Note, Row } from "./parts";
import { celebrate, useShow } from "./useShow";
import styles from "./Wheel.module.css";

const SPIN_MS = 4200;
const TURNS = 4;

/** When the wheel has come this share of its way. The inverse of the easing in the style sheet. */
const timeOf = (share: number) => SPIN_MS * (1 - Math.cbrt(1 - share));

export function Wheel() {
  const t = useText();
  const { view, show, runShow } = useShow("fate_wheel");
  const [passed, setPassed] = useState<number | null>(null);
  if (!view) return null;
  const count = view.slots.length;
  const at = passed ?? view.landed ?? 0;
  const landed = view.landed === null || show.playing ? undefined : view.slots[view.landed];
  const spin = () =>
    runShow({ type: "spin_wheel" }, async (after, beat) => {
      const index = after.landed ?? 0;
      const way = TURNS * count + ((index - (at % count) + count) % count);
      setPassed(at + way);
      const started = performance.now();
      const until = (ms: number) => ms - (performance.now() - started);
      for (let peg = 0.5; peg < way; peg++) {
        const wait = until(timeOf(peg / way));
        if (wait > 60) await beat(wait, "tick");
      }
      await beat(until(SPIN_MS), "tick");
      return () => celebrate(after.slots[index]?.rarity ?? 0);
    });
  return (
    <>
      <Arena show={show}>
        <div className={styles.stand}>
          <div
            className={styles.dial}
            data-testid="dial"
            style={{ ...vars({ ms: `${SPIN_MS}ms` }), rotate: `${(-at * 360) / count}deg` }}
          >
            <Dial slots={view.slots} />
          </div>
          <Ink viewBox="-16 -16 32 48" width={32} className={styles.needle}>
            <path d="M0 28L-12 4A13 13 0 1 1 12 4Z" fill={GOLD.light} />
            <circle cy={-1} r={5} fill={CINNABAR.light} strokeWidth={1.6} />
          </Ink>
          <Cloud size={160} className={styles.left} />
          <Cloud size={140} className={styles.right} />
        </div>
        <div className={styles.result}>
          {landed && <Prize title={landed.name} rarity={landed.rarity} winnings={view.winnings} />}
        </div>
        <Row>
          <Button
            tone={view.spins ? "gold" : "plain"}
            className={styles.spin}
            data-guide="spin"
            onClick={spin}
          >
            {t("fate_tab.wheel.spin")}
          </Button>
        </Row>
      </Arena>
      <ScrollCard label={t("fate_tab.odds")}>
        <Odds table="wheel" />
        <Note>{t("fate_tab.wheel.hint")}</Note>
      </ScrollCard>
    </>
  );
}
