// The little scenes that follow one another on the island: a visit, a stroll, a change of places, a turn alone.

import type { Pose } from "../../art/disciple";
import { cycle } from "../../art/draw";
import { FRIENDS_APART } from "../../art/figure/poses";
import type { Light } from "../../art/island/light";
import type { PetDisciple } from "../../generated/types";
import type { Place } from "../drawing/ground";
import { type Cue, Errand } from "./cues";

/** From the start of one scene to the start of the next. Every scene is shorter. */
export const SCENE_MS = 45_000;

export interface Player {
  disciple: PetDisciple;
  home: Place;
}

export interface Setting {
  /** Those who are free to take part. */
  players: Player[];
  /** Everyone on the island, free or not. */
  everyone: Player[];
  /** Counts the scenes, and decides everything in this one. */
  number: number;
  light: Light;
  start: number;
}

export interface Scene {
  errands: Map<number, Cue[]>;
  /** Two who have each other's place from now on. */
  swapped?: [number, number];
  /** Whose workbench makes way for a guest. */
  host?: number;
  /** When a word would suit, and the two who are then talking, if any are. */
  lull: { at: number; pair: [number, number] | null };
}

/** What two friends do once they have talked, by the guest's temperament. */
const TOGETHER: Record<PetDisciple["temperament"], [Pose, ...Pose[]]> = {
  steady: ["tea", "play_go"],
  eager: ["spar", "high_five"],
  dreamy: ["tea", "laugh"],
  proud: ["play_go", "spar"],
  playful: ["high_five", "laugh"],
  gentle: ["tea", "high_five"],
};
const TALK_MS = 9000;
/** A guest stands between these, and so far from anyone whose feet are nearly level with theirs. */
const [LEFTMOST, RIGHTMOST] = [66, 330];
const [ELBOW_ROOM, LEVEL] = [40, 20];
const STROLL = 34;
/** A stroll keeps between these, where every island has lawn. */
const LAWN = { left: 92, right: 236 };

function pick<T>(options: T[], index: number): T | undefined {
  return options[index % options.length];
}

/** The small clouds under the island have no room for a guest, and only a companion leaves one. */
function travels({ disciple, home }: Player): boolean {
  return home.scale === 1 || disciple.companion;
}

/** The side of the host on which the guest would stand in front of nobody: 1 for the right, or -1. */
function roomBeside({ home }: Player, guest: Player | undefined, everyone: Player[]): number | undefined {
  const neighbours = everyone.filter((each) => each !== guest && Math.abs(each.home.y - home.y) < LEVEL);
  return [1, -1].find((side) => {
    const x = home.x + side * FRIENDS_APART;
    const clear = neighbours.every((each) => Math.abs(each.home.x - x) >= ELBOW_ROOM);
    return clear && x >= LEFTMOST && x <= RIGHTMOST;
  });
}

function visit({ players, everyone, start }: Setting, round: number): Scene | undefined {
  const guest = pick(players.filter(travels), round);
  const hosts = players.filter(
    (each) => each !== guest && each.home.scale === 1 && roomBeside(each, guest, everyone),
  );
  const friend = hosts.find(({ disciple }) => disciple.id === guest?.disciple.friend);
  const host = friend && round % 4 !== 3 ? friend : pick(hosts, round);
  if (!guest || !host) return;
  const side = roomBeside(host, guest, everyone) ?? 1;
  const beside = host.home.x + side * FRIENDS_APART;
  const calling = new Errand(guest.home, start).go({ ...host.home, x: beside });
  const met = calling.time;
  const together = cycle(TOGETHER[guest.disciple.temperament], Math.floor(round / players.length));
  const lasts = together === "high_five" || together === "laugh" ? 5000 : 18_000;
  calling
    .play("chat", TALK_MS, side > 0)
    .play(together, lasts, side > 0)
    .go(guest.home);
  const receiving = new Errand(host.home, met)
    .play("listen", TALK_MS, side < 0)
    .play(together, lasts, side < 0);
  return {
    errands: new Map([
      [guest.disciple.id, calling.cues],
      [host.disciple.id, receiving.cues],
    ]),
    host: host.disciple.id,
    lull: { at: met, pair: [guest.disciple.id, host.disciple.id] },
  };
}

function stroll({ players, start }: Setting, round: number): Scene | undefined {
  const walker = pick(
    players.filter(({ home }) => !home.aloft),
    round,
  );
  if (!walker) return;
  const { disciple, home } = walker;
  const x = home.x - STROLL >= LAWN.left ? home.x - STROLL : Math.min(home.x + STROLL, LAWN.right);
  const errand = new Errand(home, start).go({ ...home, x, y: home.y + 7 });
  const at = errand.time;
  errand.play("stretch", 4000).play(`idle_${disciple.temperament}`, 20_000).go(home);
  return { errands: new Map([[disciple.id, errand.cues]]), lull: { at, pair: null } };
}

function changePlaces({ players, start }: Setting, round: number): Scene | undefined {
  // No companion gives up a full-sized place to a disciple who is not one.
  const one = pick(players.filter(travels), round);
  const others = players.filter(
    (each) =>
      each !== one &&
      travels(each) &&
      (each.home.scale === one?.home.scale || each.disciple.companion === one?.disciple.companion),
  );
  const other = pick(others, round >> 1);
  if (!one || !other) return;
  const there = new Errand(one.home, start).go(other.home);
  const back = new Errand(other.home, start).go(one.home);
  return {
    errands: new Map([
      [one.disciple.id, there.cues],
      [other.disciple.id, back.cues],
    ]),
    swapped: [one.disciple.id, other.disciple.id],
    lull: { at: Math.max(there.time, back.time), pair: null },
  };
}

/** A nap by night. By day, a motion that affection has opened, or the manner of their temperament. */
function turnAlone({ players, start, light }: Setting, round: number): Scene | undefined {
  const player = pick(players, round);
  if (!player) return;
  const { disciple, home } = player;
  const manner: Pose = `idle_${disciple.temperament}`;
  const motion = pick(disciple.motions, Math.floor(round / players.length));
  const errand = new Errand(home, start);
  if (light === "night") errand.play("doze", 36_000);
  else errand.play(motion ?? "stretch", motion ? 12_000 : 4000).play(manner, 16_000);
  return { errands: new Map([[disciple.id, errand.cues]]), lull: { at: start, pair: null } };
}

const SCENES = [visit, turnAlone, changePlaces, visit, stroll, turnAlone] as const;

/** Undefined only if nobody is free. */
export function sceneFor(setting: Setting): Scene | undefined {
  const { number } = setting;
  const kind = cycle(SCENES, number);
  // How many scenes of this kind have gone before, so that each kind takes everyone in turn.
  const inRound = (end: number) => SCENES.slice(0, end).filter((each) => each === kind).length;
  const round = Math.floor(number / SCENES.length) * inRound(SCENES.length) + inRound(number % SCENES.length);
  return kind(setting, round) ?? turnAlone(setting, number);
}
