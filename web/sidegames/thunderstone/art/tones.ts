// Pairs of a fill and its shade, and the small parts that many cards share.

import { at, disc, layers, line, oval, pair, shade, shape, slab } from "../../../art/draw";
import { AZURITE, BLUSH, CINNABAR, CLOUD, GOLD, GREEN, INK, IRON, WOOD } from "../../../art/palette";

export type Tone = readonly [fill: string, shade: string];

export const RED: Tone = [CINNABAR.light, CINNABAR.dark];
export const YELLOW: Tone = [GOLD.light, GOLD.dark];
export const JADE: Tone = [GREEN.slope, GREEN.pine];
export const ICE: Tone = [AZURITE.water, "#8fc0d4"];
export const VIOLET: Tone = ["#b4a0dc", "#8c6cc0"];
export const DUSK: Tone = [IRON.light, IRON.dark];
export const WHITE: Tone = [CLOUD, "#ddd0ee"];
export const CLAY: Tone = ["#e8a577", "#b9794f"];

const EYE = oval(0, 0, 2.2, 2.8, INK, "none") + disc(-0.7, -1, 0.9, CLOUD, "none");

/** Two eyes, `apart` from the middle, over blushing cheeks. */
export function eyes(apart: number, cross = false): string {
  const brows = cross ? pair(line(`M${apart + 3.4}-5L${apart - 2.4}-2.6`, INK, 1.5)) : "";
  return layers(
    pair(oval(apart + 3.4, 4, 2.4, 1.5, BLUSH, "none")),
    at(-apart, 0, EYE),
    at(apart, 0, EYE),
    brows,
  );
}

export const FANGS = line("M-4 0H4", INK, 1.2) + pair(shape("M1.4 .4H3.8L2.6 3.4Z", CLOUD, "thin"));

export const COIN = disc(0, 0, 5, GOLD.light, "thin") + slab([-1.5, -1.5, 3, 3], WOOD, 0, "none");

export const FLAME = layers(
  shape("M0-14C3-8 9-6 9 1A9 8.5 0 0 1-9 1C-9-3-6-5-6-9Q-3-8-3-6Q0-9 0-14Z", CINNABAR.light),
  shade("M0-4C2-1 5 0 5 3A5 4.5 0 0 1-5 3C-5 0-1-1 0-4Z", GOLD.light),
);

export const BOLT = shape("M3-12L-7 2H-1L-3 12 7-3H1Z", GOLD.light, "thin");

export const LANTERN = layers(
  line("M0-12V-7M0 8V13", GOLD.dark, 1.5),
  slab([-3.5, -8, 7, 16], GOLD.light, 1, "thin"),
  oval(0, 0, 8, 6.4, CINNABAR.light),
  oval(0, 0, 3.4, 6.2, GOLD.light, "none"),
);

export const THUNDERSTONE = layers(
  shape("M0-12L10-5V6L0 12-10 6V-5Z", "#8fdcd2"),
  shade("M10-5V6L0 12V0Z", AZURITE.rock),
  at(0, 0, BOLT, { scale: 0.7 }),
);

export const STEAM = line("M0-12q-4-4 0-7t0-7", CLOUD, 2.6);
