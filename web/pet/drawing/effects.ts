// What plays over the island for a moment: sparkles, golden light, an ascension, a ceremony's clouds.

import type { Look } from "../../art/disciple";
import { at, type Box, layers } from "../../art/draw";
import { round } from "../../art/loop";
import { SPARK } from "../../art/marks";
import { CLOUD_BANK } from "../../art/scenery";
import { GOLDEN_GRADES, goldenRays, goldenReach } from "../../art/splendour";
import { person } from "./pictures";
import type { Picture } from "./sheet";
import type { Sprite } from "./sprites";

export interface Point {
  x: number;
  y: number;
}

export interface Effect {
  /** A new effect cuts short one of the same name. */
  name: string;
  frames: number;
  /** For this many frames the island keeps showing the state from before the event. */
  freezeFrames?: number;
  /** The id of a disciple whom the effect draws, and who is therefore left out of the usual drawing. */
  drawsDisciple?: number;
  /** `centre` is the middle of the main hall. */
  sprites: (frame: number, centre: Point) => Sprite[];
}

/** Sparks that fly outwards from the origin. */
const SPARKS: Picture = {
  key: "sparks",
  box: [-62, -54, 124, 96],
  ...round(6),
  draw(frame) {
    const reach = 22 + 6 * frame;
    const scale = 1.7 - 0.4 * Math.abs(frame - 2);
    const angles = [-200, -160, -125, -90, -55, -20, 20].map((degrees) => (degrees * Math.PI) / 180);
    return layers(
      ...angles.map((angle) => at(reach * Math.cos(angle), 0.9 * reach * Math.sin(angle), SPARK, { scale })),
    );
  },
};

export const SPARKLE: Effect = {
  name: "sparkle",
  frames: SPARKS.frames,
  sprites: (frame, centre) => [{ picture: SPARKS, frame, ...centre }],
};

/** A late sect sees rays up to this grade every few minutes, so their clips are kept. */
const COMMON_GRADE = 2;

function rays(grade: number): Picture {
  const half = goldenReach(grade) + 6;
  const box: Box = [-half, -half, 2 * half, 2 * half];
  return {
    key: `rays ${grade}`,
    box,
    ...round(2),
    transient: grade > COMMON_GRADE,
    draw: (frame) => goldenRays(grade, frame),
  };
}

/** Low enough for the longest rays to stay in the window. */
const HIGHEST_RAYS = 100;

/** Grades count from 1. The rarer ones are larger and last longer. */
export function golden(grade: number): Effect {
  const known = Math.min(Math.max(1, Math.round(grade)), GOLDEN_GRADES);
  return {
    name: "golden",
    frames: 2 + 3 * known,
    sprites: (frame, { x, y }) => [
      { picture: rays(known), frame: frame >> 1, x, y: Math.max(y, HIGHEST_RAYS) },
    ],
  };
}

const RISE = { frames: 16, waits: 4, top: 56 };

/** The disciple rises from where they stood or, if they were not on the island, from the hall's steps. */
export function ascension(id: number, look: Look, from?: Point): Effect {
  return {
    name: "ascension",
    frames: RISE.frames + SPARKS.frames,
    freezeFrames: from ? RISE.frames + SPARKS.frames : 0,
    drawsDisciple: id,
    sprites(frame, centre) {
      const { x, y } = from ?? { x: centre.x, y: centre.y + 70 };
      if (frame >= RISE.frames) return [{ picture: SPARKS, frame: frame - RISE.frames, x, y: RISE.top - 24 }];
      const share = (Math.max(0, frame - RISE.waits) / (RISE.frames - RISE.waits - 1)) ** 2;
      return [{ picture: person(look, "ascend"), frame, x, y: Math.round(y + (RISE.top - y) * share) }];
    },
  };
}

const BILLOW: Picture = {
  key: "billow",
  box: [-88, -54, 192, 94],
  ...round(4),
  transient: true,
  draw: (frame) => at(0, 0, CLOUD_BANK, { scale: 0.5 * (frame + 1) }),
};
const BILLOW_ROWS = [30, 68, 106, 144, 182, 220];
const BILLOW_FRAMES = [0, 1, 2, 3, 3, 3, 3, 3, 2, 1, 0];

/** Clouds close over the old island, and part on the new one in golden light. */
export const CEREMONY: Effect = {
  name: "ceremony",
  frames: BILLOW_FRAMES.length + 12,
  freezeFrames: 5,
  sprites(frame, centre) {
    const size = BILLOW_FRAMES[frame];
    if (size === undefined) return golden(GOLDEN_GRADES).sprites(frame, centre);
    return BILLOW_ROWS.flatMap((y, row) =>
      (row % 2 ? [94, 178, 262] : [112, 244, 178]).map((x) => ({
        picture: BILLOW,
        frame: size,
        x,
        y,
        flip: x < 150,
      })),
    );
  },
};
