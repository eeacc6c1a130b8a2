// The level screen: the dealer, the dice on the felt, and the one thing to do next.

import { useEffect } from "react";
import { useSettings, useText } from "../../bridge/react";
import type { DiceRun, DiceView, MessageKey } from "../../generated/types";
import type { Mood } from "./art/dealer";
import { Calls } from "./Calls";
import { Companion, type Reaction } from "./Companion";
import den from "./DiceWindow.module.css";
import { act } from "./director";
import { ClearedCard, EndCard } from "./Outcome";
import { Dealer, MainButton, placed } from "./parts";
import { useShow } from "./show";
import styles from "./Table.module.css";
import { stepText, TableDie } from "./TableDie";
import { TrickPicker } from "./TrickPicker";
import { useReading } from "./useReading";

const LIVE_MS = 1500;
const WARY_FROM = 40;
const BONUSES_SHOWN = 3;

export function Table({ run, view }: { run: DiceRun; view: DiceView }) {
  const t = useText();
  const show = useShow();
  const live = useSettings().dice_nudging === "live";
  const reading = useReading();
  const { level } = run;
  const lying = show.busy ? null : level.lying;
  const held = lying ? show.reach : null;
  const ticking = live && !!lying?.rolling && held === null && !reading;
  useEffect(() => {
    if (!ticking) return;
    const timer = setTimeout(() => act({ type: "dice_land" }), LIVE_MS);
    return () => clearTimeout(timer);
  }, [ticking]);

  const over = run.phase !== "level";
  const { mood, line } = (!over && show.dealer) || bearing(run);
  const borrowed = show.borrowed && run.dice[show.borrowed.slot];
  const total = show.total ?? lying?.score;
  return (
    <>
      <Dealer mood={mood} line={rivalLine(run, line) ?? t(line)} rival={level.rival?.id} />
      <div className={den.felt} data-testid="table" aria-busy={show.busy || show.justEnded}>
        {!over && !show.cleared && (
          <Calls calls={level.calls} made={lying?.calls ?? show.made} layout="plaques" />
        )}
        <p className={styles.hint}>
          {!show.busy && !show.stamp && !show.cleared && !over && hint(t, run, view.limits.hand)}
        </p>
        <div className={styles.dice}>
          {placed(level.hand).map(({ item: slot, place }) => {
            const palmed = show.palmed?.position === place ? show.palmed : null;
            const die = run.dice[palmed?.spare ?? slot];
            const canNudge = !!lying?.nudges[place]?.length;
            return (
              die && (
                <TableDie
                  key={palmed ? "palmed" : slot}
                  die={die}
                  position={place}
                  face={palmed?.face ?? show.faces?.[place] ?? level.lying?.faces[place] ?? die.top}
                  poised={show.busy ? show.poised : !!lying?.rolling}
                  rolls={palmed ? 0 : show.rolls}
                  held={held?.slot === slot}
                  onReach={
                    canNudge
                      ? () => useShow.setState({ reach: held?.slot === slot ? null : { slot } })
                      : undefined
                  }
                />
              )
            );
          })}
          {borrowed && show.borrowed && (
            <TableDie
              die={borrowed}
              position={level.hand.length}
              face={show.borrowed.face}
              rolls={1}
              caption={t("dice.level.borrowed")}
            />
          )}
          <p className={styles.total} data-settled={show.total !== null}>
            <small>{t("dice.level.this_throw")}</small>
            <b key={total} data-long={`${total}`.length > 4}>
              {total ?? "?"}
            </b>
          </p>
        </div>
        {!over && !show.cleared && (
          <p className={styles.bonuses}>
            {placed(show.steps.filter(({ position }) => position === null))
              .slice(-BONUSES_SHOWN)
              .map(({ item: step, place }) => (
                <span key={place}>
                  {step.source && t(step.source as MessageKey)} <b>{stepText(t, step)}</b>
                </span>
              ))}
          </p>
        )}
        {run.companion && held === null && (
          <Companion
            companion={run.companion}
            reaction={ending(run) ?? show.reaction ?? (level.locked || show.busy ? null : "greeting")}
          />
        )}
        {ticking && <span className={styles.fuse} style={{ animationDuration: `${LIVE_MS}ms` }} />}
        {show.stamp && !show.cleared && !over && (
          <p role="status" className={styles.stamp}>
            {show.stamp.title}
            <small>{show.stamp.note}</small>
          </p>
        )}
        {held && <TrickPicker key={held.slot} run={run} reach={held} />}
        {held === null && !over && !show.cleared && (
          <MainButton
            // A press that began on Skip must not end on the button that replaces it.
            key={show.busy ? "skip" : "move"}
            className={styles.go}
            aria-disabled={show.busy}
            onClick={() => act({ type: lying ? "dice_score" : "dice_throw" })}
          >
            {show.busy
              ? t("dice.level.skip")
              : lying
                ? t("dice.level.score", { count: lying.score })
                : t("dice.level.throw")}
          </MainButton>
        )}
        {show.cleared && <ClearedCard cleared={show.cleared} />}
        {over && <EndCard run={run} prize={view.lobby.prize} />}
      </div>
    </>
  );
}

function ending({ phase }: DiceRun): Reaction | null {
  return phase === "won" || phase === "lost" ? phase : null;
}

/** What a rival says in place of the dealer's line, where the rival has words of their own. */
function rivalLine({ level: { rival } }: DiceRun, line: MessageKey): string | undefined {
  const own: Partial<Record<MessageKey, string | undefined>> = {
    "dice.dealer.choose": rival?.greeting,
    "dice.dealer.greet": rival?.greeting,
    "dice.dealer.cleared": rival?.beaten,
    "dice.dealer.won": rival?.beaten,
    "dice.dealer.lost": rival?.gloat,
    "dice.dealer.caught": rival?.gloat,
  };
  return own[line];
}

function bearing({ phase, level, risk, dice }: DiceRun): { mood: Mood; line: MessageKey } {
  if (phase === "won") return { mood: "shocked", line: "dice.dealer.won" };
  if (phase === "lost") return { mood: "smug", line: "dice.dealer.lost" };
  if (level.caught || (level.locked && risk >= WARY_FROM)) return { mood: "wary", line: "dice.dealer.wary" };
  if (level.scores.length === level.throws - 1) return { mood: "smug", line: "dice.dealer.last" };
  if (level.lying) return { mood: "calm", line: "dice.dealer.watch" };
  return {
    mood: "calm",
    line: !level.locked && dice.length > 1 ? "dice.dealer.choose" : "dice.dealer.greet",
  };
}

function hint(t: ReturnType<typeof useText>, { level, dice }: DiceRun, most: number): string {
  if (level.lying) return t(level.lying.rolling ? "dice.level.hint_nudge" : "dice.level.hint_bless");
  if (level.greedy) return t("dice.level.greedy_on");
  if (level.locked) return "";
  if (level.rival) return level.rival.rule;
  return dice.length > most
    ? t("dice.level.choose", { most })
    : level.number === 1
      ? t("dice.level.hint_first", { target: level.target })
      : "";
}
