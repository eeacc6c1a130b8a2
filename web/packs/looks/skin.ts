// A companion's whole look, for every pose of the game. What the author has not drawn is acted by a puppet.

import { at, layers } from "../../art/draw";
import type { Look } from "../../art/figure/look";
import { GRIP, POSES, type Pose, type PoseArt } from "../../art/figure/poses";
import { cycling, IN, rising, withBlink } from "../../art/figure/poses/pose";
import type { Embodied, Stance } from "../../art/figure/rig";
import type { Skin } from "../../art/figure/skin";
import { FPS, type Loop, round, wave } from "../../art/loop";
import { SNORE } from "../../art/marks";
import { CLOUD_BANK } from "../../art/scenery";
import type { PoseSheet } from "../../generated/types";
import { boxAround } from "./fitting";
import { type Body, dressed, eyesOf, puppet } from "./puppet";

interface Drawn {
  bodies: [Body, ...Body[]];
  /** In frames a second. */
  speed: number;
}

/** In the order of the sheets, so the first stands in for any pose that is not drawn. */
export type Sheets = Map<PoseSheet["pose"], Drawn>;

/** The game's poses that each of an author's serves for. */
const SERVES: Record<Exclude<PoseSheet["pose"], "blink">, Pose[]> = {
  stand: ["stand"],
  sit: ["sit_edge"],
  walk: ["walk", "set_out"],
  wave: ["wave", "high_five", "ascend"],
  happy: ["petted", "stroked", "laugh", "breakthrough"],
  work: ["sweep", "garden", "mine", "forge", "cauldron", "practise"],
  meditate: ["meditate"],
  eat: ["eat_peach", "take_pill"],
  dance: ["dance"],
  fly: ["fly"],
  dangle: ["dangle"],
  startled: ["startled", "poked"],
  sleep: ["doze"],
};

const AT_REST = { left: IN, right: IN, sitting: true };

/** In place of the two poses that draw parts of the game's own figure themselves. */
const RESTAGED: Partial<Record<Pose, PoseArt>> = {
  sit_edge: cycling(8, { hold: 2, blinks: true }, (phase) => ({
    ...AT_REST,
    face: "open",
    tilt: 4 * wave(phase),
    breath: 0.5 + 0.5 * wave(phase + 0.25),
  })),
  doze: cycling(10, { hold: 3 }, (phase) => ({
    ...AT_REST,
    face: "sleep",
    lean: -9,
    breath: wave(phase),
    under: at(-4, -2, CLOUD_BANK, { scale: 0.85 }),
    over: layers(...[phase / 2, (phase + 1) / 2].map((age) => rising(SNORE, 20 + 14 * age, -36, age, 22))),
  })),
};

/** The top of the game's own heads, where the hand pats. */
const OWN_CROWN = -52;

/** The author's frames at the author's speed or, in a pose that plays once, spread over its length. */
function timed({ bodies: { length }, speed }: Drawn, { once, order }: PoseArt): Loop {
  if (!once) return round(length, Math.round(FPS / speed));
  return { frames: length, order: order.map((_, tick) => Math.floor((tick * length) / order.length)) };
}

export function skinFrom(sheets: Sheets, eyes: number, portrait: string | null): Skin | null {
  const [first] = sheets.values();
  if (!first) return null;
  const blink = sheets.get("blink")?.bodies[0];
  const drawnFor = (pose: Pose) =>
    [...sheets].find(([name]) => name !== "blink" && SERVES[name].includes(pose))?.[1];

  /** `share` is how far through the pose it is. */
  const standIn = (stance: Stance, share: number): Body => {
    const sheet = (stance.sitting && sheets.get("sit")) || first;
    const shut = stance.blink || stance.face === "calm" || stance.face === "sleep";
    if (blink && shut && sheet === first) return blink;
    return sheet.bodies[Math.floor(share * sheet.bodies.length)] ?? sheet.bodies[0];
  };

  const pose = (name: Pose): PoseArt => {
    const staged = RESTAGED[name] ?? POSES[name];
    const drawn = drawnFor(name);
    const count = drawn?.bodies.length ?? 0;
    const animated = drawn !== undefined && count > 1;
    const blinks = name === "stand" && blink !== undefined;
    const own = animated ? timed(drawn, staged) : staged;
    /** The frame of the game's pose, which supplies the hearts, the sparks and the workbench. */
    const along = (frame: number) =>
      animated ? Math.floor(((frame % count) * staged.frames) / count) : frame;
    const { station } = staged;
    const { crown } = (drawn ?? first).bodies[0];
    // The hand comes down to a short figure, and a short figure is picked up to the hand.
    const lower = name === "petted" ? crown - OWN_CROWN : 0;
    const lift = name === "dangle" ? GRIP - 3 + crown : lower;
    return {
      ...staged,
      ...(animated && (blinks ? withBlink(own) : own)),
      ...(station && { station: (frame: number) => station(along(frame)) }),
      draw(look, frame) {
        const body = (stance: Stance) => {
          const shut = blinks && (animated ? frame === count : stance.blink) ? blink : undefined;
          // The frames of watching are directions, and not moments.
          const share = name.startsWith("watch") ? 0 : frame / staged.frames;
          const shown = shut ?? drawn?.bodies[animated ? frame : 0] ?? standIn(stance, share);
          const seated = drawn !== undefined || sheets.has("sit");
          return puppet(look, shown, stance, { eyes, drawn: drawn !== undefined, animated, seated, lift });
        };
        // A grade's regalia are cut for the game's own figures.
        const embodied: Embodied = { ...look, grade: 0, body };
        return at(0, lower, staged.draw(embodied, along(frame)));
      },
    };
  };

  /** Brings the eyes to the middle of a portrait, and comes closer to a small head. */
  const bust = (look: Look) => {
    const [body] = first.bodies;
    const level = eyesOf(body, eyes);
    const scale = Math.max(1, Math.min(2.5, 22 / (level - boxAround(body.outline)[1])));
    return at(0, -34 - level * scale, dressed(look, body, eyes), { scale });
  };

  return {
    pose,
    portrait: (look) => portrait ?? bust(look),
    outline: (name) => (drawnFor(name) ?? first).bodies[0].outline,
  };
}
