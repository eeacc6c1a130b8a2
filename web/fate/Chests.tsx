// Chests: one shakes, bursts open, and sends up a pillar of light as broad as its best prize is rare.

import { useState } from "react";
import { useText } from "../bridge/react";
import { Button, classes, Heading, ScrollCard, Tile, vars } from "../ui";
import { Arena } from "./Arena";
import { dyeOf } from "./art/ink";
import { Chest, Cloud } from "./art/things";
import styles from "./Chests.module.css";
import { Odds } from "./Odds";
import { Prize } from "./Prize";
import { Note, Slip } from "./parts";
import { celebrate, useShow } from "./useShow";

const LIGHT_OF_RARITY = [0, 2, 3, 5];

export function Chests() {
  const t = useText();
  const { view, show, runShow } = useShow("fate_chests");
  const [act, setAct] = useState<{ tier: number; rarity: number | null } | null>(null);
  if (!view) return null;
  const open = (tier: number | null) =>
    runShow({ type: "open_chests", tier }, async ({ opening }, beat) => {
      const { tier, rarity } = opening ?? { tier: 0, rarity: 0 };
      setAct({ tier, rarity: null });
      for (const knock of [1, 1.15, 1.3]) await beat(280, "knock", knock);
      setAct({ tier, rarity });
      await beat(750 + 300 * rarity, "rising", 1 + rarity / 4);
      return () => {
        setAct(null);
        celebrate(rarity);
      };
    });
  const best = view.piles.findLastIndex(({ count }) => count > 0);
  const { tier, rarity } = act ?? view.opening ?? { tier: Math.max(0, best), rarity: null };
  const [light, edge] = dyeOf(LIGHT_OF_RARITY[rarity ?? 0] ?? 0);
  return (
    <>
      <Arena show={show}>
        <div className={styles.altar}>
          {rarity !== null && <span className={styles.pillar} style={vars({ rarity, light, edge })} />}
          <Cloud size={170} className={styles.left} />
          <Cloud size={170} className={styles.right} />
          <Chest
            tier={tier}
            open={rarity !== null}
            size={150}
            className={classes(styles.chest, act && rarity === null && styles.shaking)}
          />
          <div className={styles.result}>
            {!act && (view.opening ? <Prize {...view.opening} /> : <Slip>{t("fate_tab.chests.hint")}</Slip>)}
          </div>
        </div>
        <div className={styles.piles}>
          {view.piles.map(({ name, grade, count, note }, index) => (
            <Tile
              key={name}
              aria-description={t("fate_tab.chests.open", { name, count })}
              data-empty={count === 0}
              onClick={() => open(index)}
            >
              <Chest tier={index} size={50} />
              <span>
                {grade} ×{count}
              </span>
              <small>{note}</small>
            </Tile>
          ))}
        </div>
        <Button tone={best < 0 ? "plain" : "gold"} className={styles.all} onClick={() => open(null)}>
          {t("fate_tab.chests.all")}
        </Button>
      </Arena>
      <ScrollCard label={t("fate_tab.odds")}>
        {view.parts.length > 0 && (
          <div data-testid="parts">
            <Heading>{t("fate_tab.parts.title")}</Heading>
            {view.parts.map(({ text }) => (
              <p key={text}>{text}</p>
            ))}
            <Note>{t("fate_tab.parts.about")}</Note>
          </div>
        )}
        <Odds table="chest_tiers" />
        <Odds table="chest_prizes" />
      </ScrollCard>
    </>
  );
}
