// The tree beside the hall, as it looks through the year. Its foot is at the origin.

import { at, disc, layers, line, oval, rod, shade, shape, slab } from "../draw";
import { AZURITE, CINNABAR, CLOUD, GOLD, INK, WOOD } from "../palette";

/** A colour and its shade. */
export type Leaves = readonly [light: string, dark: string];

const TRUNK = shape("M-5 0Q0-14-3-30H3Q5-14 6 0Z", WOOD);
const BRANCHES = rod(
  "M0-28Q-2-46 3-70M-1-32Q-14-38-21-56M1-36Q14-42 22-58M0-50Q-8-56-11-68M-12-40L-24-41M13-44L25-43M2-58L13-69",
  WOOD,
  2.2,
);
/** Where a blossom or a fruit grows. The first five are well spread, for a tree that bears few. */
const TIPS = [
  [-19, -54],
  [3, -69],
  [20, -56],
  [-7, -44],
  [11, -44],
  [-11, -66],
  [-23, -42],
  [24, -43],
  [13, -67],
  [0, -56],
] as const;
const HOOKS = [
  [-22, -40],
  [23, -42],
  [-10, -60],
  [11, -62],
] as const;

export const BARE = BRANCHES + TRUNK;

export function leafy([light, dark]: Leaves): string {
  return layers(
    TRUNK,
    shape(
      "M-19-34C-33-34-33-52-23-53C-27-68-13-75-6-70C0-81 18-77 18-66C31-66 32-53 26-49C34-39 23-30 15-34Q8-27 0-32Q-11-27-19-34Z",
      light,
    ),
    shade("M-29-42Q-2-34 28.5-44C29-35 21-31 15-34Q8-27 0-32Q-11-27-19-34Q-27-34-29-42Z", dark),
    line("M-17-57q3-5 8-4M8-63q5-2 8 2M-3-48q4 3 8 0", dark, 1.4),
  );
}

/** With strands that hang, as a willow's or a wisteria's do. */
export function weeping(crown: string, [light, dark]: Leaves): string {
  const strands = [-24, -15, -7, 9, 17, 25].map((x, index) =>
    rod(`M${x * 0.7}-62Q${x * 1.1}-52 ${x} ${-22 - (index % 3) * 5}`, index % 2 ? dark : light, 4.4),
  );
  return layers(TRUNK, ...strands, shape("M-22-55C-27-70-10-77 0-73C12-78 27-69 22-55Q0-62-22-55Z", crown));
}

export function bearing(tree: string, thing: string, count: number = TIPS.length): string {
  return tree + layers(...TIPS.slice(0, count).map(([x, y]) => at(x, y, thing)));
}

/** `thing` hangs from its origin. */
export function hungWith(tree: string, thing: string): string {
  return tree + layers(...HOOKS.map(([x, y]) => at(x, y, line("M0 0V4") + at(0, 4, thing))));
}

export function blossom(colour: string): string {
  const petals = "M0-2.8v.1M2.7-.9v.1M1.7 2.2v.1M-1.7 2.2v.1M-2.7-.9v.1";
  return line(petals, INK, 5.2) + line(petals, colour, 3.8) + disc(0, 0, 1.3, GOLD.pale, "none");
}

export function fruit(colour: string, radius = 3.4): string {
  return disc(0, 0, radius, colour, "thin") + line(`M${-radius / 3} ${-radius / 3}h.1`, CLOUD, 1.3);
}

export function lantern(colour: string): string {
  return layers(
    line("M0 11V16", CINNABAR.dark, 1.6),
    slab([-2.5, 0, 5, 12], GOLD.light, 1, "thin"),
    oval(0, 6, 6.5, 5, colour, "thin"),
    oval(0, 6, 2, 4.6, GOLD.pale, "none"),
  );
}

export function streamer(colour: string): string {
  return shape("M-2.5 0H2.5Q4 8 2 16L-.5 13-3 16Q-1 8-2.5 0Z", colour, "thin");
}

export const SNOW_CAP = shape("M-7 1Q-7-5-1-4Q6-6 7 1Q0 4-7 1Z", CLOUD, "thin");
export const ICICLE = shape("M-3.5-4H3.5L0 13Z", AZURITE.water, "thin");
