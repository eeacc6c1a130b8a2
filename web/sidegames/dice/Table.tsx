// The level screen: the dealer, the dice on the felt, and the one thing to do next.

import { useEffect, useState } from "react";
import { useSettings, useText } from "../../bridge/react";
import type { DiceRun, DiceView, MessageKey } from "../../generated/types";
import type { Mood } from "./art/dealer";
import den from "./DiceWindow.module.css";
import { act } from "./director";
import { NudgePicker } from "./NudgePicker";
import { ClearedCard, EndCard } from "./Outcome";
import { Dealer, MainButton, placed } from "./parts";
import { useShow } from "./show";
import styles from "./Table.module.css";
import { TableDie } from "./TableDie";

const LIVE_MS = 1500;
const WARY_FROM = 50;

/** `waiting` stops the clock of live nudging while a dialog is open. */
export function Table({ run, view, waiting }: { run: DiceRun; view: DiceView; waiting: boolean }) {
  const t = useText();
  const show = useShow();
  const live = useSettings().dice_nudging === "live";
  const [reaching, setReaching] = useState<number | null>(null);
  const { level } = run;
  const lying = show.busy ? null : level.lying;
  const held = lying?.rolling ? reaching : null;
  const ticking = live && !!lying?.rolling && held === null && !waiting;
  useEffect(() => {
    if (!ticking) return;
    const timer = setTimeout(() => act({ type: "dice_land" }), LIVE_MS);
    return () => clearTimeout(timer);
  }, [ticking]);
  useEffect(() => {
    if (show.busy) setReaching(null);
  }, [show.busy]);

  const over = run.phase !== "level";
  const { mood, line } = (!over && show.dealer) || bearing(run, view.limits.throws);
  const borrowed = show.borrowed && run.dice[show.borrowed.slot];
  const total = show.total ?? lying?.score;
  return (
    <>
      <Dealer mood={mood} line={t(line)} />
      <div className={den.felt} data-testid="table" aria-busy={show.busy || show.justEnded}>
        <p className={styles.hint}>
          {!show.busy && !show.cleared && !over && hint(t, run, view.limits.hand)}
        </p>
        <div className={styles.dice}>
          {placed(level.hand).map(({ item: slot, place }) => {
            const die = run.dice[slot];
            const canNudge = !!lying?.nudges[place]?.length;
            return (
              die && (
                <TableDie
                  key={slot}
                  die={die}
                  position={place}
                  face={show.faces?.[place] ?? level.lying?.faces[place] ?? die.top}
                  poised={show.busy ? show.poised : !!lying?.rolling}
                  rolls={show.rolls}
                  held={held === place}
                  onReach={canNudge ? () => setReaching(held === place ? null : place) : undefined}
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
            <b key={total}>{total ?? "?"}</b>
          </p>
        </div>
        {ticking && <span className={styles.fuse} style={{ animationDuration: `${LIVE_MS}ms` }} />}
        {show.stamp && !show.cleared && !over && (
          <p role="status" className={styles.stamp}>
            {show.stamp.title}
            <small>{show.stamp.note}</small>
          </p>
        )}
        {held !== null && lying && (
          <NudgePicker
            key={held}
            run={run}
            position={held}
            choices={lying.nudges[held] ?? []}
            onClose={() => setReaching(null)}
          />
        )}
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

function bearing(
  { phase, level, suspicion, dice }: DiceRun,
  throws: number,
): { mood: Mood; line: MessageKey } {
  if (phase === "won") return { mood: "shocked", line: "dice.dealer.won" };
  if (phase === "lost") return { mood: "smug", line: "dice.dealer.lost" };
  if (level.caught || suspicion >= WARY_FROM) return { mood: "wary", line: "dice.dealer.wary" };
  if (level.scores.length === throws - 1) return { mood: "smug", line: "dice.dealer.last" };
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
  return dice.length > 1
    ? t("dice.level.choose", { most })
    : t("dice.level.hint_first", { target: level.target });
}
