// Clouds, plants, peaks and the crane. What grows from the ground has its foot at the origin.

import { at, disc, layers, line, rod, shade, shape } from "./draw";
import { APRICOT, AZURITE, BLUSH, CINNABAR, CLOUD, CURL, GOLD, GREEN, NAVY, WOOD } from "./palette";

export const CLOUD_BANK = layers(
  shape(
    "M-27 9C-38 9-39-6-28-6C-29-16-16-20-11-13C-8-24 11-24 13-11C20-14 27-9 26-2C33 2 41 1 48-4C45 8 33 12 21 10C17 15 6 15 2 11.5C-3 16-15 16-18 11Q-23 12-27 9Z",
    CLOUD,
  ),
  shade(
    "M-35 3Q-27 8-18 5Q-8 12 2 6Q11 11 20 5Q36 8 48-4C45 8 33 12 21 10C17 15 6 15 2 11.5C-3 16-15 16-18 11Q-23 12-27 9Q-33 9-35 3Z",
    APRICOT.light,
  ),
  line(
    "M13-11C14-1 1 2-2-5C-4-11 4-14 6-9Q6.5-6 3.5-6M-28-6C-20-8-15-1-19 2Q-23 4-24 0M26-2Q24 3 19 2",
    CURL,
    1.1,
  ),
);

export const WISP = layers(
  shape("M-13 5C-21 5-21-5-13-5C-12-13 1-14 3-6C8-8 12-5 12-1Q19 2 26-1Q21 7 9 6Q-2 8-13 5Z", CLOUD),
  shade("M-18 3Q0 6 26-1Q21 7 9 6Q-2 8-13 5Q-16 5-18 3Z", APRICOT.light),
  line("M3-6C4 1-6 3-7-2Q-7-6-3-5", CURL, 1.1),
);

const NEEDLES = layers(
  shape(
    "M-17 3C-23 2-21-5-15-4C-15-10-7-12-4-8C-1-14 9-13 10-7C16-9 20-5 18-2C23-1 22 4 16 4Q0 7-17 3Z",
    GREEN.pine,
  ),
  shade("M-20 1Q0 4 21 1Q20 4 16 4Q0 7-17 3Z", GREEN.dark),
  line("M-10 0L-13-3M-10 0L-9-5M2-1L-1-6M2-1L3-8M2-1L7-5M13 0L15-3", GREEN.lawn, 0.9),
);

export const PINE = layers(
  shape(
    "M-6 0C0-10-6-18-1-29C3-37 13-39 11-49L9-60H13Q18-50 16-44Q24-46 30-44L30-41Q20-42 13-36C4-29 5-22 5-15Q5-5 9 0Z",
    WOOD,
  ),
  line("M0-6Q2-12 0-18M3-29Q6-34 10-37", APRICOT.dark),
  at(32, -45, NEEDLES, { scale: 0.9 }),
  at(-2, -54, NEEDLES, { scale: 0.8, flip: true }),
  at(15, -66, NEEDLES, { scale: 1.1 }),
);

export const PEACH_TREE = layers(
  rod("M0 0Q2-8-1-16", WOOD, 2.4),
  shape(
    "M-11-12C-19-13-18-23-12-23C-12-32-2-34 2-29C9-33 16-27 13-21C19-17 14-9 8-12Q4-8 0-11Q-6-8-11-12Z",
    "#fbc4b4",
  ),
  shade("M-16-16Q0-12 15.5-19C17-14 13-10 8-12Q4-8 0-11Q-6-8-11-12Q-15-12-16-16Z", BLUSH),
  line("M-8-20h.1M-4-27h.1M1-20h.1M7-25h.1", CLOUD, 2.4),
);

export const BUSH = layers(
  shape("M-11 0C-16-2-13-9-8-8C-7-15 4-15 5-9C12-11 15-2 10 0Z", GREEN.pine),
  line("M-7-4h.1M-2-9h.1M1-4h.1M7-5h.1", GREEN.lawn, 1.8),
);

export const TUFT = line("M-3 0L-4.5-3M0 0V-4.5M3 0L4.5-3", GREEN.pine, 1.1);

export const BLOOM = layers(
  line("M0-2.2v.1M2.1-.7v.1M1.3 1.7v.1M-1.3 1.7v.1M-2.1-.7v.1", CLOUD, 2.6),
  disc(0, 0, 1.1, GOLD.dark, "none"),
);

/** Traces an outline given in shares of a width and a height, so that strokes keep their weight at any size. */
function stretched(width: number, height: number): (d: string) => string {
  return (d) =>
    d.replace(/(-?[\d.]+),(-?[\d.]+)/g, (_, x, y) => `${(x * width).toFixed(1)} ${(-y * height).toFixed(1)}`);
}

export function peak(width: number, height: number): string {
  const fit = stretched(width, height);
  const ridge = "Q.05,1.01 .09,.96L.14,.84Q.21,.85 .24,.79L.29,.6Q.36,.62 .39,.55L.43,.32Q.48,.28 .5,0";
  const slope = "Q.2,.58 .24,.42Q.36,.44 .39,.28L.46,.24Q.49,.14 .5,0";
  return layers(
    shape(
      fit(
        `M-.5,0L-.46,.32Q-.45,.4 -.38,.41L-.35,.6Q-.34,.68 -.25,.69L-.21,.89Q-.19,.96 -.12,.97L-.01,1${ridge}Z`,
      ),
      AZURITE.rock,
    ),
    shade(fit(`M-.01,1${ridge}L.14,0L.09,.6L.03,.72Q.04,.9 -.01,1Z`), AZURITE.dark),
    shade(
      fit(`M-.5,0L-.47,.22Q-.4,.34 -.32,.3Q-.28,.54 -.17,.5Q-.12,.72 -.02,.66Q.06,.68 .09,.56${slope}Z`),
      GREEN.slope,
    ),
    shade(fit(`M.09,.56${slope}L.18,0L.15,.32L.1,.4Z`), GREEN.pine),
    line(fit("M-.25,.69Q-.19,.69 -.18,.62L-.17,.5M-.38,.41Q-.33,.41 -.32,.3M.14,.84Q.1,.82 .11,.72")),
    line(fit("M.29,.6Q.24,.58 .24,.42M.43,.32Q.39,.32 .39,.22")),
    line(fit("M-.18,.76L-.16,.87Q-.15,.92 -.08,.93M-.33,.48L-.31,.59Q-.3,.63 -.27,.64"), GOLD.light),
    line(fit("M-.06,.58h.1M0,.54h.1M-.08,.51h.1M-.24,.38h.1M-.26,.32h.1"), GREEN.dark, 2),
  );
}

/** A rock that hangs point down under an island, from the origin. */
export function crag(width: number, depth: number): string {
  const fit = stretched(width, -depth);
  const side = "Q.06,1.02 .11,.92L.18,.76Q.28,.76 .31,.66L.35,.5Q.44,.48 .46,.38L.5,0";
  return layers(
    shape(
      fit(`M-.5,0L-.46,.4Q-.44,.5 -.35,.52L-.3,.68Q-.27,.78 -.17,.79L-.11,.93Q-.07,1 0,1${side}Z`),
      AZURITE.rock,
    ),
    shade(fit(`M0,1${side}L.16,0L.12,.58L.05,.7Z`), AZURITE.dark),
    line(fit("M-.17,.79Q-.14,.76 -.15,.62M.35,.5Q.3,.5 .3,.4")),
  );
}

/** Flying to the left; the wings are up at 1 and down at -1. */
export function crane(wings = 1): string {
  const far = shape("M0-1Q-4-11 1-18Q7-10 6-1Z", APRICOT.light);
  const near = layers(
    shape("M-2 0Q1-13 15-16Q15-6 6 1Z", CLOUD),
    shade("M15-16Q15-6 6 1L7-3 9-5 9-8 11-10 11-14.8Z", NAVY),
  );
  const beat = (wing: string) => `<g transform="scale(1 ${wings})">${wing}</g>`;
  return layers(
    line("M8 2L21 5M8 3L20 8"),
    beat(far),
    shape("M-17-4Q-14-7-12-4Q-9-1-5-2Q4-4 12 1Q4 7-4 3Q-11 3-14-2Z", CLOUD),
    beat(near),
    line("M-17-3.5L-22-2.5", GOLD.dark, 1.6),
    disc(-14.8, -5, 1.5, CINNABAR.light, "none"),
  );
}
