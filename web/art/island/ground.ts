// The floating land itself: rock, soil, lawn and water, in the island's own coordinates.

import { at, disc, layers, line, oval, rod, shade, shape } from "../draw";
import { wave } from "../loop";
import { APRICOT, AZURITE, CINNABAR, CLOUD, GOLD, GREEN, PAPER } from "../palette";
import { BLOOM, crag, TUFT } from "../scenery";

export const UNDERSIDE = layers(
  at(104, 186, crag(100, 52), { flip: true }),
  at(252, 186, crag(100, 52)),
  at(142, 190, crag(110, 66), { flip: true }),
  at(218, 190, crag(110, 62)),
  at(180, 196, crag(104, 76)),
  shape(
    "M42 178L45 194Q47 202 56 202Q60 212 70 211L81 212Q84 221 94 220L109 220Q114 229 124 227L146 226Q152 233 162 231H188Q197 233 202 226L226 226Q236 227 240 219L260 218Q270 218 273 210L290 207Q297 206 299 199Q310 199 312 191L315 178Z",
    APRICOT.dark,
  ),
  shade("M42 180L44 191Q90 216 160 223Q250 222 313 189L315 178Z", APRICOT.shade),
  line("M81 212L80 206M109 220V214M146 226V220M202 226L203 220M240 219L241 213"),
);

const FAR_EDGE = "70 152 96 148C140 138 230 138 270 146C300 146 322 156 322 172";
const STEPPING_STONES = [
  [178, 164, 10],
  [171, 173, 8],
  [92, 186, 7],
  [79, 179, 7],
  [76, 171, 6],
] as const;

export const LAWN = layers(
  shape(
    `M36 174C36 156 ${FAR_EDGE}C322 183 314 188 305 188C298 198 282 201 270 200C258 210 238 210 228 207C214 216 192 215 182 212C164 219 142 216 132 211C116 214 98 210 91 203C76 204 60 198 55 191C44 190 36 184 36 174Z`,
    GREEN.slope,
  ),
  shade(
    `M36 173C37 156 ${FAR_EDGE}C318 183 300 182 290 188C270 198 246 200 226 201C200 209 160 210 134 205C110 206 96 198 84 196C60 192 40 184 36 173Z`,
    GREEN.lawn,
  ),
  ...STEPPING_STONES.map(([x, y, radius]) => oval(x, y, radius, radius / 3, PAPER, "none")),
  at(184, 203, TUFT, { scale: 0.8 }),
  at(94, 197, TUFT, { scale: 0.8 }),
  at(271, 189, BLOOM, { scale: 0.8 }),
  at(62, 184, BLOOM, { scale: 0.8 }),
  at(306, 176, BLOOM, { scale: 0.7 }),
);

export const STREAM = shape(
  "M249 94Q254 97 259 94Q263 120 264 152C280 150 290 156 286 163C284 168 292 172 296 180C300 190 299 220 300 250H290C290 224 290 200 286 190C282 180 272 176 268 170C250 171 238 164 244 157Q247 154 253 153Q253 118 249 94Z",
  AZURITE.water,
  "thin",
);

/** The glints that run down the stream, and the foam where it lands. `phase` goes from 0 to 1. */
export function current(phase: number): string {
  const course = "M255 100Q258 124 258.5 148M262 161Q276 163 280 170Q292 180 293 198L295 232";
  const dashes = `stroke-dasharray="11 13" stroke-dashoffset="${-24 * phase}"`;
  return layers(
    `<path d="${course}" fill="none" stroke="${CLOUD}" stroke-width="1.8" ${dashes}/>`,
    line("M253 153h.1M264 153h.1", CLOUD, 6.5 + wave(phase)),
    line("M258.5 152h.1", CLOUD, 7 - wave(phase + 0.2)),
  );
}

/** The rods from which the pet's scroll hangs. */
export const RODS = [126, 230]
  .map((x) => rod(`M${x} 239V266`, CINNABAR.light, 1.2) + disc(x, 239, 2, GOLD.light))
  .join("");

/** Stretched about the island's middle, for the broad land of the later realms. */
export function broadened(drawing: string): string {
  return `<g transform="matrix(1.14 0 0 1 -25 0)">${drawing}</g>`;
}

/** A scrap of land for one disciple, whose feet go at the origin, and for what they work at. */
export const ISLET = layers(
  at(-3, 4, crag(42, 19), { flip: true }),
  at(30, 4, crag(42, 17)),
  at(13, 4, crag(46, 26)),
  shape("M-28 0Q-27 9-18 9Q-13 14-3 12Q12 16 24 12Q38 14 43 9Q53 9 54 0Z", APRICOT.dark),
  shape("M-30-1C-28-12 54-12 56-1Q54 6 44 5Q34 10 22 7Q8 11-4 7Q-14 9-19 5Q-29 5-30-1Z", GREEN.slope),
  shade("M-30-1C-28-12 54-12 56-1Q12 10-30-1Z", GREEN.lawn),
  at(-21, -2, BLOOM, { scale: 0.7 }),
);
