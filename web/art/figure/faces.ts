// The bare head and its expressions, centred on the origin.

import { at, disc, layers, line, oval, pair, shade, shape } from "../draw";
import { BLUSH, CINNABAR, GOLD, INK, SKIN } from "../palette";

export const HEAD = layers(
  pair(disc(15.6, 4.5, 2.2, SKIN)),
  shape("M-14.5-3C-14.5-11-8-14 0-14S14.5-11 14.5-3C17 8 11 13 0 13S-17 8-14.5-3Z", SKIN),
  pair(oval(10.2, 7.4, 3, 1.9, BLUSH, "none")),
);

const EYE = oval(0, 3.4, 2.4, 3, INK, "none") + disc(-0.7, 2.2, 1, "#fff", "none");
const OPEN_EYES = at(-6.6, 0, EYE) + at(6.6, 0, EYE);
const CLOSED_EYES = pair(line("M9.6 3.3Q6.6 6.2 3.8 3.3", INK, 1.5));
const SMILE = line("M-1.8 8Q0 9.8 1.8 8");
const GRIN = shade("M-2.2 7.5H2.2Q2 11 0 11T-2.2 7.5Z", CINNABAR.dark);
const STARRY_EYE = layers(
  oval(6.6, 3.2, 3.2, 3.6, INK, "none"),
  shade("M6.6 0Q7.2 2.6 9.5 3.2Q7.2 3.8 6.6 6.4Q6 3.8 3.7 3.2Q6 2.6 6.6 0Z", GOLD.light),
);

export const FACES = {
  open: OPEN_EYES + SMILE,
  keen: OPEN_EYES + GRIN,
  calm: CLOSED_EYES + SMILE,
  joy: layers(
    pair(line("M9.5 4.5Q6.6 .3 3.8 4.5", INK, 1.5)),
    shade("M-2.8 7H2.8Q2.6 11.3 0 11.3T-2.8 7Z", CINNABAR.dark),
  ),
  effort: pair(line("M9 1.2L4.4 3.6 9 5.6", INK, 1.5)) + GRIN,
  sleep: pair(line("M9.6 4.6Q6.6 6.2 3.8 5", INK, 1.5)) + oval(0, 9.4, 1.3, 1.5, CINNABAR.dark, "none"),
  awe: pair(STARRY_EYE) + oval(0, 9.4, 2, 2.2, CINNABAR.dark, "none"),
} as const;

export type Face = keyof typeof FACES;
