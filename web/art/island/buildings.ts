// Roofs, the main hall and the sect's gate, each standing on the origin.

import { at, disc, layers, line, oval, pair, rod, shade, shape, slab } from "../draw";
import { APRICOT, CINNABAR, GOLD, GREEN, NAVY, PAPER } from "../palette";

/** A tiled roof whose eaves rest on the origin and flick up by `flick`. `eave` and `ridge` are half widths. */
function roof(eave: number, ridge: number, height: number, flick: number): string {
  const flat = eave * 0.6;
  const count = Math.round(ridge / 3.6);
  const tiles = Array.from({ length: 2 * count + 1 }, (_, index) => {
    const share = (index - count) / count;
    return `M${share * ridge * 0.9} ${2 - height}Q${share * ridge} ${-height * 0.45} ${share * eave * 0.65} -4`;
  });
  const edge = (inset: number) =>
    `M${inset - eave} ${-flick}Q${3 - eave} ${-inset} ${-flat} ${-inset}H${flat}Q${eave - 3} ${-inset} ${eave - inset} ${-flick}`;
  const [belly, shoulder] = [`${eave * 0.76} ${-flick * 0.3}`, `${ridge * 1.24} ${-height * 0.5}`];
  return layers(
    shape(
      `${edge(0)}C${belly} ${shoulder} ${ridge} ${-height}H${-ridge}C-${shoulder} -${belly} ${-eave} ${-flick}Z`,
      CINNABAR.light,
    ),
    line(tiles.join(""), CINNABAR.dark, 1.2),
    line(edge(1), GOLD.light, 2),
  );
}

function ridgePole(half: number): string {
  const left = `M${-half} 1Q${-half - 5} 0 ${-half - 4}-6Q${-half - 1}-6 ${2 - half}-2`;
  return shape(`${left}H${half - 2}Q${half + 1}-6 ${half + 4}-6Q${half + 5} 0 ${half} 1Z`, GOLD.light);
}

function storey(half: number, top: number, height: number): string {
  return layers(
    slab([-half, top, 2 * half, height], PAPER),
    slab([-half, top, 2 * half, 7], APRICOT.mid, 0, "none"),
    pair(line(`M${half - 1.5} ${top + 1}v${height - 2.5}`, CINNABAR.dark, 3)),
  );
}

const LANTERN =
  line("M0 0V15") + oval(0, 7, 3.4, 3.8, CINNABAR.light) + oval(0, 7, 1.3, 3.4, GOLD.light, "none");

const WINDOW =
  slab([-5, -5, 10, 10], GOLD.light, 1, "thin") + line("M-1.7-5V5M1.7-5V5M-5 0H5", CINNABAR.dark, 0.9);

const DOOR = layers(
  shape("M-7 0V-11a7 7 0 0 1 14 0V0Z", CINNABAR.dark, "thin"),
  shade("M-4.5 0V-11a4.5 4.5 0 0 1 9 0V0Z", GOLD.light),
  line("M0-15V0", CINNABAR.dark),
);

export const TERRACE = layers(
  shape("M-48 0H48L51 17Q0 21-51 17Z", APRICOT.mid),
  pair(line("M14 9H49M36 1V9M26 9V17", APRICOT.dark)),
  shape("M-11 0H11L14 23H-14Z", PAPER),
  line("M-11 6H11M-12 12H12M-13 18H13", APRICOT.dark),
);

const GROUND_FLOOR = layers(
  slab([-42, -5, 84, 5], APRICOT.light, 1),
  storey(34, -34, 28),
  pair(line("M12-32V-7.5", CINNABAR.dark, 3) + at(22.5, -17, WINDOW) + at(43, -33, LANTERN)),
  at(0, -6, DOOR),
  at(0, -31, roof(53, 23, 15, 12)),
);

export const MAIN_HALL = layers(
  GROUND_FLOOR,
  storey(21, -61, 15),
  ...[-10, 0, 10].map((x) => at(x, -51.5, WINDOW, { scale: 0.62 })),
  at(0, -58, roof(40, 16, 19, 12)),
  at(0, -77, ridgePole(16)),
  disc(0, -82, 2.6, GOLD.light),
);

/** One floor under its roof, `half` wide on either side, standing on the origin. The next stands 24 above. */
function floor(half: number): string {
  const windows = Math.floor(half / 10);
  return layers(
    storey(half, -16, 16),
    ...Array.from({ length: 2 * windows + 1 }, (_, index) =>
      at(9 * (index - windows), -6, WINDOW, { scale: 0.58 }),
    ),
    at(0, -13, roof(half + 17, Math.max(5, half - 5), 13, 10)),
  );
}

/** Floors of these half widths, from the ground up, under a spire. */
export function tower(...halves: number[]): string {
  const top = -24 * halves.length - 2;
  return layers(
    ...halves.map((half, index) => at(0, -24 * index, floor(half))),
    rod(`M0 ${top}v-13`, GOLD.light, 1.2),
    oval(0, top - 2, 4.4, 3, GOLD.light),
    disc(0, top - 7.5, 2.8, GOLD.light),
  );
}

/** The main hall of a later realm, on its terrace, with floors of these half widths above the first. */
export function palace(...halves: number[]): string {
  return layers(TERRACE, GROUND_FLOOR, at(0, -44, tower(...halves)));
}

/** A pavilion that is open on all sides. */
export const PAVILION = layers(
  slab([-19, -4, 38, 5], APRICOT.light, 1),
  pair(slab([11, -27, 3, 23], CINNABAR.dark) + line("M4-4V-10H11M7.5-10V-4", CINNABAR.dark, 1.2)),
  at(0, -24, roof(26, 4, 17, 9)),
  disc(0, -43, 2.6, GOLD.light),
);

// 仙門, as strokes: a picture drawn to a bitmap cannot use the page's fonts.
const INSCRIPTION = line(
  "M-7.6-43.6Q-8.6-41-10.4-39.4M-8.6-41V-35.4M-3.8-43.4V-36.2M-6.4-40.4V-36H-1.2M-1.2-40.4V-35.4" +
    "M2-35.4V-43.4H5V-40H2M2-41.7H5M10 -40H7V-43.4H10V-35.4L8.6-36M7-41.7H10",
  GOLD.light,
  0.9,
);

export const GATE = layers(
  pair(
    layers(
      slab([25, -28, 3, 26], CINNABAR.dark),
      slab([23.5, -4, 6, 4], APRICOT.light, 1),
      slab([14, -29, 16, 4], GREEN.slope),
      at(23, -28, roof(14, 6, 9, 5.6)),
      slab([12, -47, 3.6, 46], CINNABAR.dark),
      slab([10.5, -5, 6.6, 6], APRICOT.light, 1),
    ),
  ),
  slab([-14, -33, 28, 3], GREEN.slope),
  at(0, -47, roof(27, 12, 12, 9)),
  at(0, -59, ridgePole(12)),
  slab([-13, -46, 26, 13], NAVY, 1),
  INSCRIPTION,
);
