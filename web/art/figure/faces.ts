// The bare head and its expressions, centred on the origin. Each disciple has eyes and a mark of their own.

import { at, cycle, disc, layers, line, oval, pair, rod, shade, shape, slab } from "../draw";
import { APRICOT, AZURITE, BLUSH, CINNABAR, CLOUD, GOLD, GREEN, INK, SKIN } from "../palette";
import { suitsMoustache } from "./hair";
import { hairColourOf, type Look, traitsOf } from "./look";

export const HEAD = layers(
  pair(disc(15.6, 4.5, 2.2, SKIN)),
  shape("M-14.5-3C-14.5-11-8-14 0-14S14.5-11 14.5-3C17 8 11 13 0 13S-17 8-14.5-3Z", SKIN),
  pair(oval(10.2, 7.4, 3, 1.9, BLUSH, "none")),
);

/** Both eyes catch the light on the same side. `lids` is drawn for the right eye, and mirrored. */
function eyes(ball: string, lids = ""): string {
  return at(-6.6, 0, ball) + at(6.6, 0, ball) + (lids && pair(lids));
}

const GLINT = disc(-0.7, 2.2, 1, "#fff", "none");
const ROUND_EYE = oval(0, 3.4, 2.4, 3, INK, "none") + GLINT;
const LOW_GLINT = disc(-0.8, 3.4, 0.8, "#fff", "none");

function bright(iris: string): string {
  return oval(0, 3.3, 3, 3.6, INK, "none") + oval(0, 4.6, 2, 1.7, iris, "none") + GLINT;
}

const OPEN_EYES: [string, ...string[]] = [
  eyes(ROUND_EYE),
  eyes(ROUND_EYE, line("M8 1.3L10.8-.2M8.8 2.8L11.3 2.2", INK, 1.1)),
  eyes(oval(0, 4, 2.2, 2.3, INK, "none") + LOW_GLINT, line("M3.8 3.2Q6.4 .4 9.4 2.4L11.2 1.6", INK, 1.3)),
  eyes(shade("M-2.6 2.6H2.6Q2.6 6.4 0 6.4T-2.6 2.6Z", INK) + LOW_GLINT, line("M3.4 2.2L10.2 2.8", INK, 1.4)),
  eyes(oval(0, 3.6, 1.5, 1.9, INK, "none")),
  eyes(bright(AZURITE.rock)),
  eyes(bright(GOLD.dark), line("M3.6 .8Q7-1.6 10.6 1", INK, 1.3)),
];

const SPECTACLES = pair(line("M2 3.4a4.7 4.7 0 1 0 0-.1M0 2.6H2M11.4 2.6L15 1.6", CINNABAR.dark, 1.2));
const PLASTER = slab([-3.6, -1.5, 7.2, 3], CLOUD, 1, "thin") + line("M-1-1v2M1-1v2", APRICOT.dark, 0.8);

type Mark = (look: Look) => string;

/** Each is drawn in front of the hair. */
const MARKS: [Mark, ...Mark[]] = [
  () => "",
  () => pair(line("M8 7.6h.1M10.6 6.8h.1M10.2 9h.1M12.6 8h.1", "#a8603a", 1.2)),
  () => SPECTACLES,
  () => shape("M0-6.5Q3-3 0-.6Q-3-3 0-6.5Z", CINNABAR.light, "thin"),
  () => at(-9.6, 9.2, PLASTER, { turn: 20, scale: 0.8 }),
  (look) => pair(oval(5.6, -2.6, 2.6, 1.3, hairColourOf(look).main, "thin")),
  () => pair(line("M9.5 6.4L14 5.6M9.5 8.6L13.4 9.4", CINNABAR.dark, 1.1)),
  (look) =>
    suitsMoustache(look)
      ? pair(shape("M.4 6.4Q4 5 7.6 9.6Q3 9 .4 7.4Z", hairColourOf(look).main, "thin"))
      : line("M5.4 10h.1", INK, 1.6),
  () => pair(line("M16 6.5V10", GOLD.dark, 1.2) + disc(16, 11.5, 2, GREEN.slope, "thin")),
  () => rod("M3 9L13 6.5", GREEN.slope, 0.6) + shape("M12 7Q14 1.5 20 2.5Q18.5 8 12 7Z", GREEN.lawn, "thin"),
];

const CLOSED = pair(line("M9.6 3.3Q6.6 6.2 3.8 3.3", INK, 1.5));
const LAUGHING = pair(line("M9.5 4.5Q6.6 .3 3.8 4.5", INK, 1.5));
const SCREWED_UP = pair(line("M9 1.2L4.4 3.6 9 5.6", INK, 1.5));
const WIDE = pair(disc(6.6, 3.2, 3, "#fff", "thin") + disc(6.4, 3.2, 1.2, INK, "none"));
const STARRY = pair(
  oval(6.6, 3.2, 3.2, 3.6, INK, "none") +
    shade("M6.6 0Q7.2 2.6 9.5 3.2Q7.2 3.8 6.6 6.4Q6 3.8 3.7 3.2Q6 2.6 6.6 0Z", GOLD.light),
);

const SMILE = line("M-1.8 8Q0 9.8 1.8 8");
const GRIN = shade("M-2.2 7.5H2.2Q2 11 0 11T-2.2 7.5Z", CINNABAR.dark);
const SMALL_O = oval(0, 9.4, 1.3, 1.5, CINNABAR.dark, "none");
const LARGE_O = oval(0, 9.4, 2, 2.2, CINNABAR.dark, "none");
const FLUSH = pair(
  oval(10, 7.6, 4, 2.5, BLUSH, "none") + line("M8.4 8.6l1-2M11 8.6l1-2", CINNABAR.light, 0.7),
);

/** A face with no `eyes` has the disciple's own, open. */
const FACES = {
  open: { mouth: SMILE },
  keen: { mouth: GRIN },
  wonder: { mouth: SMALL_O },
  calm: { eyes: CLOSED, mouth: SMILE },
  joy: { eyes: LAUGHING, mouth: shade("M-2.8 7H2.8Q2.6 11.3 0 11.3T-2.8 7Z", CINNABAR.dark) },
  bliss: { eyes: LAUGHING, mouth: FLUSH + line("M-3 8Q-1.5 10 0 8Q1.5 10 3 8") },
  effort: { eyes: SCREWED_UP, mouth: GRIN },
  bitter: { eyes: SCREWED_UP, mouth: line("M-3.6 9l1.8-1.2L0 9l1.8-1.2L3.6 9") },
  sleep: { eyes: pair(line("M9.6 4.6Q6.6 6.2 3.8 5", INK, 1.5)), mouth: SMALL_O },
  awe: { eyes: STARRY, mouth: LARGE_O },
  shock: { eyes: WIDE, mouth: LARGE_O },
  aloof: { eyes: CLOSED, mouth: FLUSH + line("M-1.8 9.2Q0 7.4 1.8 9.2") },
  cheeky: {
    eyes: LAUGHING,
    mouth: shape("M-.4 8.6Q0 12.4 2 11.6T2.6 8Z", BLUSH, "thin") + line("M-3 8Q0 9.4 3 7.6"),
  },
} satisfies Record<string, { eyes?: string; mouth: string }>;

export type Face = keyof typeof FACES;

/** A blink shuts open eyes and leaves any others as they are. */
export function faceOf(look: Look, face: Face, blink = false): string {
  const { eyes, mouth }: { eyes?: string; mouth: string } = FACES[face];
  return mouth + (eyes ?? (blink ? CLOSED : cycle(OPEN_EYES, traitsOf(look).eyes)));
}

export function markOf(look: Look): string {
  return cycle(MARKS, traitsOf(look).mark)(look);
}
