// The tribulation die: with each roll the sky is darker, the wait longer and the bolts more.

import { useState } from "react";
import { AZURITE, GOLD, GREEN } from "../art/palette";
import { useText } from "../bridge/react";
import { Posed } from "../disciples/Posed";
import type { StakeView } from "../generated/types";
import { Button, classes, Heading, runCommand, ScrollCard, Segmented, Tile, upTo, vars } from "../ui";
import { play } from "../ui/sound";
import { Arena } from "./Arena";
import { Ink } from "./art/ink";
import { Cloud, ThunderDie } from "./art/things";
import { Burst } from "./Burst";
import lists from "./Lists.module.css";
import { OddsButton } from "./Odds";
import { Note, Row, Slip } from "./parts";
import styles from "./Thunder.module.css";
import { celebrate, useShow } from "./useShow";

const RUMBLE_MS = 350;

export function Thunder() {
  const t = useText();
  const { view, show, runShow } = useShow("fate_thunder");
  /** The stake last rolled or picked. It stays on the peak after it is lost or won outright. */
  const [faced, setFaced] = useState<StakeView | null>(null);
  const [act, setAct] = useState<"gathering" | "striking" | null>(null);
  if (!view) return null;
  const last = view.last?.stake === faced?.id ? view.last : null;
  const over = last !== null && (!last.won || last.roll === view.steps.length);
  const stake = over ? undefined : (view.stakes.find(({ id }) => id === faced?.id) ?? view.stakes[0]);
  const rolled = !act && (over || last?.stake === stake?.id) ? last : null;
  const wins = stake?.wins ?? (rolled ? rolled.roll - Number(!rolled.won) : 0);
  const look = (stake ?? (over ? faced : null))?.look;
  const roll = (stake: StakeView) =>
    runShow({ type: "roll_tribulation", stake: stake.id }, async ({ last }, beat) => {
      setFaced(stake);
      setAct("gathering");
      for (const rumble of upTo(2 + stake.wins)) await beat(RUMBLE_MS, "rumble", 1 + rumble / 6);
      setAct("striking");
      await beat(400, "thunder");
      return () => {
        setAct(null);
        if (last?.won) celebrate([0, 1, 2, 2, 3][stake.wins] ?? 0);
        else play("defeat");
      };
    });
  const bank = async (stake: number | null) => {
    if (!show.playing && (await runCommand({ type: "bank_stake", stake }))) play("coin");
  };
  return (
    <>
      <Arena show={show}>
        <div className={styles.sky} data-act={act} style={vars({ wins })}>
          {upTo(3 + Math.min(wins, 4)).map((cloud) => (
            <span
              key={cloud}
              className={styles.cloud}
              style={{
                left: [140, -30, 300, 50, 230, -50, 340][cloud],
                top: [-8, -14, -12, 22, 26, 60, 64][cloud],
              }}
            >
              <Cloud size={210} dark />
            </span>
          ))}
          <Ink viewBox="0 0 484 290" className={styles.peak}>
            <path d="M130 300Q160 250 186 240H298Q326 252 354 300Z" fill={AZURITE.rock} />
            <path d="M270 240H298Q326 252 354 300H290Z" fill={AZURITE.dark} stroke="none" />
            <ellipse cx={242} cy={240} rx={66} ry={13} fill={GREEN.lawn} />
            {act === "striking" &&
              upTo(wins + 1).map((bolt) => (
                <path
                  key={bolt}
                  className={styles.bolt}
                  transform={`rotate(${(bolt - wins / 2) * 30} 242 190)`}
                  d="M236 20L220 96H240L228 150H242L238 186L262 134H248L264 80H244L262 20Z"
                  fill={GOLD.light}
                />
              ))}
          </Ink>
          <span className={styles.figure}>
            {rolled?.won && <Burst power={rolled.roll} size={200 + 50 * rolled.roll} />}
            {look && <Posed look={look} pose={rolled?.won ? "breakthrough" : "meditate"} size={124} />}
          </span>
          <ThunderDie
            face={rolled?.face ?? 0}
            size={78}
            className={classes(styles.die, !look && styles.alone)}
          />
        </div>
        <ol className={styles.steps}>
          {view.steps.map(({ needs, chance, pays }, index) => (
            <li
              key={pays}
              data-won={index < wins}
              aria-current={stake && index === wins ? "step" : undefined}
            >
              <b>{pays}</b>
              <small>
                {needs} · {chance}
              </small>
            </li>
          ))}
        </ol>
        <div role="status" className={styles.told}>
          <Slip>{rolled?.text ?? t(stake ? "fate_tab.thunder.rule" : "fate_tab.thunder.none")}</Slip>
        </div>
        <div className={styles.choices}>
          {stake && (
            <>
              <Button tone="danger" onClick={() => roll(stake)}>
                {t("fate_tab.thunder.roll", { qi: stake.if_won })}
              </Button>
              <Button tone="gold" onClick={() => bank(stake.id)}>
                {t("fate_tab.thunder.bank", { qi: stake.worth })}
              </Button>
            </>
          )}
          {over && view.stakes.length > 0 && (
            <Button onClick={() => setFaced(null)}>{t("fate_tab.thunder.next")}</Button>
          )}
        </div>
      </Arena>
      <ScrollCard label={t("fate_tab.thunder.stakes")}>
        <Heading aside={<OddsButton tables={["tribulation_die"]} title="fate_tab.page.thunder" />}>
          {t("fate_tab.thunder.stakes")}
        </Heading>
        <div className={lists.tiles}>
          {view.stakes.map((each) => (
            <Tile key={each.id} picked={each.id === stake?.id} onClick={() => show.playing || setFaced(each)}>
              <span>
                {each.name}
                <small>{each.wait}</small>
              </span>
              {each.worth}
            </Tile>
          ))}
        </div>
        <Row>
          <Button small disabled={view.stakes.length === 0} onClick={() => bank(null)}>
            {t("fate_tab.thunder.bank_all")}
          </Button>
        </Row>
        <Note>{t("fate_tab.thunder.unattended")}</Note>
        <Segmented
          label={t("fate_tab.thunder.unattended")}
          options={upTo(view.steps.length + 1).map((value) => ({ value, label: `${value}` }))}
          value={view.unattended}
          onChange={(rolls) => runCommand({ type: "set_unattended_rolls", rolls })}
        />
      </ScrollCard>
    </>
  );
}
