// The spirit beasts on the island. Their drawings are fetched only once the sect has one.

import { at, type Box, oval } from "../../art/draw";
import { INK } from "../../art/palette";
import type { BeastLook } from "../../generated/types";
import type { Ground } from "./ground";
import { inland } from "./pictures";
import type { Picture } from "./sheet";
import type { Sprite } from "./sprites";

const SCALE = 0.8;
const BOX: Box = [-21, -40, 42, 44];
const SHADOW = `<g opacity=".14">${oval(0, 0, 10, 2.6, INK, "none")}</g>`;

/** At rest, blinking, in the air, and then at rest and in the air facing the other way. */
const FRAMES = [{}, { blinks: true }, { hops: true }, { flip: true }, { flip: true, hops: true }];
/** Pairs of a frame and its ticks. The shell repaints only when the frame changes, about once a second. */
const STEPS = [
  [0, 22],
  [1, 2],
  [0, 16],
  [2, 2],
  [0, 2],
  [2, 2],
  [3, 30],
  [4, 2],
] as const;
const ORDER = STEPS.flatMap(([frame, ticks]) => Array<number>(ticks).fill(frame));

let art: typeof import("../../art/beasts") | undefined;
let shown: BeastLook[] = [];

/** Calls `onChange` once the beasts of this view can be drawn, unless they are those of the last. */
export async function followBeasts(beasts: BeastLook[], onChange: () => void): Promise<void> {
  if (JSON.stringify(beasts) === JSON.stringify(shown)) return;
  shown = beasts;
  art ??= await import("../../art/beasts");
  onChange();
}

/** Each sits on the lawn, to the left of one of the disciples' places. */
export function beastSprites({ places }: Ground): Sprite[] {
  const lawn = places.filter(({ aloft }) => !aloft).sort((one, other) => other.x - one.x);
  return shown.flatMap((look, index) => {
    const place = lawn[index];
    if (!art || !place) return [];
    return { picture: picture(art.beastDrawing, look), x: place.x - 38, y: place.y + 5, since: index * 3000 };
  });
}

function picture(drawing: (look: BeastLook, blinks?: boolean) => string, look: BeastLook): Picture {
  return inland({
    key: `beast ${look.id} ${look.young}`,
    box: BOX,
    frames: FRAMES.length,
    order: ORDER,
    draw: (frame) => {
      const { blinks, hops, flip } = FRAMES[frame] ?? {};
      return SHADOW + at(0, hops ? -4 : 0, drawing(look, blinks), { scale: SCALE, flip });
    },
  });
}
