// Sends the player's moves, and animates the result of each before showing the new view.

import { type PageEvent, send, settings, t } from "../../bridge";
import { prefersStillness } from "../../bridge/stillness";
import type { Command, DiceRun, DiceScored, DiceView } from "../../generated/types";
import { queueNews, toast } from "../../ui";
import { play, type SoundName } from "../../ui/sound";
import { TIP_MS, TUMBLE_MS } from "./die/useTumble";
import { EMPTY_SCENE, useShow } from "./show";

const STEP_MS = 260;
/** About how long a player takes to see that Skip has become another button. */
const REACTION_MS = 300;
const set = useShow.setState;
const get = useShow.getState;

const FRESH_TABLE: Command["type"][] = ["dice_start", "dice_choose", "dice_leave_shop", "dice_go_on"];
const SOUNDS: Partial<Record<Command["type"], SoundName>> = {
  dice_start: "gong",
  dice_leave_shop: "gong",
  dice_choose: "knock",
  dice_bless: "chime",
  dice_upgrade: "chime",
  dice_buy_die: "coin",
  dice_buy_blessing: "coin",
  dice_buy_charm: "chime",
  dice_buy_manual: "chime",
  dice_reroll: "swish",
  dice_sell: "coin",
  dice_sell_charm: "coin",
};

const ENVIOUS = { mood: "shocked", line: "dice.dealer.good" } as const;
const GLOATING = { mood: "smug", line: "dice.dealer.poor" } as const;

let latest: DiceView | null = null;
let hurried = false;
let animated = false;
let wake = () => {};

export function receive(view: DiceView): void {
  // A window that opens on a run goes straight back to it.
  if (!latest) set({ atMenu: !view.run || view.run.phase === "lost" });
  latest = view;
  if (!get().busy && !get().cleared) set({ view });
}

/** Put away the card of a cleared level, behind which the shop is already open. */
export function proceed(): void {
  set({ ...EMPTY_SCENE, view: latest });
}

/** Resolves to whether the move was made. During another move's animation, it only skips that animation. */
export async function act(command: Command): Promise<boolean> {
  if (get().busy) {
    hurry();
    return false;
  }
  hurried = false;
  animated = false;
  set({ busy: true, reach: null, poised: get().view?.run?.level.lying?.rolling ?? false });
  try {
    const { refusal, events } = await send(command);
    if (refusal !== null) {
      refuse(refusal);
      return false;
    }
    const sound = SOUNDS[command.type];
    if (sound) play(sound);
    if (FRESH_TABLE.includes(command.type)) set({ ...EMPTY_SCENE, atMenu: false });
    set({ upgraded: null });
    for (const event of events) await perform(event, events);
    announce(events);
    return true;
  } finally {
    if (animated && !hurried) {
      set({ justEnded: true });
      setTimeout(() => set({ justEnded: false }), REACTION_MS);
    }
    set(get().cleared ? { busy: false } : { busy: false, view: latest });
  }
}

function announce(events: PageEvent[]): void {
  const won = has(events, "dice_run_won");
  if (has(events, "win_paid")) set({ paid: true });
  for (const { headline, type } of events) {
    if (!headline || type === "dice_run_won") continue;
    if (won && (type === "win_paid" || type === "dice_unlocked"))
      set({ spoils: [...get().spoils, headline] });
    else queueNews(headline);
  }
}

function refuse(reason: string): void {
  play("refuse");
  toast(reason, "refusal");
}

export function hurry(): void {
  hurried = true;
  wake();
}

function pause(ms: number): Promise<void> {
  animated = true;
  return new Promise((resolve) => {
    wake = resolve;
    if (hurried) resolve();
    else setTimeout(resolve, ms / settings().dice_speed);
  });
}

function amend(change: (run: DiceRun) => Partial<DiceRun>): void {
  set(({ view }) => (view?.run ? { view: { ...view, run: { ...view.run, ...change(view.run) } } } : {}));
}

const has = (events: PageEvent[], type: PageEvent["type"]) => events.some((event) => event.type === type);
const lyingFaces = () => get().faces ?? get().view?.run?.level.lying?.faces ?? [];

async function tumble(): Promise<void> {
  play("rattle");
  if (prefersStillness()) return;
  for (const share of [0.4, 0.32, 0.28]) {
    await pause(TUMBLE_MS * share);
    if (!hurried) play("knock", 1.6 - share);
  }
}

async function perform(event: PageEvent, all: PageEvent[]): Promise<void> {
  switch (event.type) {
    case "dice_rolled":
      set({
        ...EMPTY_SCENE,
        faces: event.faces,
        rolls: get().rolls + 1,
        poised: !!latest?.run?.level.lying?.rolling,
      });
      return tumble();
    case "dice_borrowed":
      set({ borrowed: event, poised: false, faces: lyingFaces() });
      return tumble();
    case "dice_nudged":
      play("swish");
      set({
        faces: lyingFaces().with(event.position, event.face),
        dealer: { mood: "calm", line: "dice.dealer.unseen" },
      });
      return pause(2 * TIP_MS);
    case "dice_palmed":
      play("swish");
      set({ palmed: event, poised: false, dealer: { mood: "calm", line: "dice.dealer.unseen" } });
      return pause(2 * TIP_MS);
    case "dice_caught":
      play("gong", 0.8);
      set({
        stamp: {
          title: t("dice.nudge.caught"),
          note: event.void ? t("dice.nudge.fined", { fine: event.fine }) : t("dice.nudge.shrugged"),
        },
        reaction: "wince",
        dealer: { mood: "angry", line: "dice.dealer.caught" },
      });
      return pause(900);
    case "dice_scored":
      return count(event);
    case "dice_call_hit":
      return play("coin");
    case "dice_level_cleared":
      if (has(all, "dice_run_won")) return;
      play("fanfare");
      amend((run) => ({ chips: latest?.run?.chips ?? run.chips, odds: { text: "100%", share: 1 } }));
      return set({
        cleared: event,
        reaction: "cheer",
        dealer: { mood: "shocked", line: "dice.dealer.cleared" },
      });
    case "dice_run_won":
      play("gong");
      return play("fanfare", 1.5);
    case "dice_run_lost":
      return play("defeat");
    case "dice_upgraded":
      set({ upgraded: event });
  }
}

/** Counts up the score die by die, each with a sound a little higher than the last. */
async function count({ steps, score, points, calls }: DiceScored): Promise<void> {
  if (get().poised) play("knock");
  set({ faces: lyingFaces(), poised: false, steps: [], total: "0", made: calls });
  await pause(TIP_MS);
  for (const [index, step] of steps.entries()) {
    if (!hurried)
      play(step.kind === "multiply" || step.kind === "times" ? "chime" : "count", 2 ** (index / 9));
    set({
      steps: steps.slice(0, index + 1),
      total: step.mult === "1" ? step.points : `${step.points}×${step.mult}`,
    });
    await pause(step.kind === "add" ? STEP_MS : 1.3 * STEP_MS);
  }
  if (score) play("count", 2);
  const luck = score / Number(get().view?.run?.average);
  const [good, poor] = [luck > 1.3, luck < 0.5];
  set({
    total: `${score}`,
    dealer: get().dealer ?? (good ? ENVIOUS : poor ? GLOATING : null),
    reaction: get().reaction ?? (good ? "cheer" : poor ? "wince" : null),
  });
  amend(({ level }) => ({ level: { ...level, points, scores: [...level.scores, score], lying: null } }));
  await pause(1.5 * STEP_MS);
}
