// Each realm's mountain, and where its halls stand.
import dao from "./dao.svg?no-inline";
import divine from "./divine.svg?no-inline";
import immortal from "./immortal.svg?no-inline";
import mortal from "./mortal.svg?no-inline";
import trueDivine from "./true_divine.svg?no-inline";

/** Every mountain's size. The detail scroll covers the right 300 pixels, so no plot lies there. */
export const MAP_SIZE = { width: 960, height: 540 } as const;

/** The middle of a hall's ground line, in map pixels. */
export type Plot = { readonly x: number; readonly y: number };

type Mountain = { url: string; plots: readonly Plot[] };

const terrace = (y: number, xs: number[]): Plot[] => xs.map((x) => ({ x, y }));

const MOUNTAINS: Record<number, Mountain> = {
  1: {
    url: mortal,
    plots: [
      ...terrace(458, [72, 196, 320, 448, 577]),
      ...terrace(302, [112, 250, 394, 538]),
      ...terrace(150, [250, 385, 520]),
    ],
  },
  2: {
    url: immortal,
    plots: [...terrace(460, [100, 290, 480]), ...terrace(304, [180, 370, 560]), ...terrace(150, [285, 470])],
  },
  3: {
    url: divine,
    plots: [...terrace(460, [95, 340, 585]), ...terrace(304, [150, 340, 530]), ...terrace(150, [262, 418])],
  },
  4: {
    url: trueDivine,
    plots: [...terrace(460, [90, 256, 424, 590]), ...terrace(304, [165, 340, 515]), ...terrace(150, [340])],
  },
  5: {
    url: dao,
    plots: [...terrace(460, [185, 495]), ...terrace(304, [85, 255, 425, 592]), ...terrace(150, [272, 432])],
  },
};

function mountain(realm: number): Mountain {
  const found = MOUNTAINS[realm];
  if (found === undefined) throw new Error(`No map of realm ${realm}`);
  return found;
}

/** The URL of a realm's mountain, without halls. */
export function mapArt(realm: number): string {
  return mountain(realm).url;
}

/** A realm's plots by index: the bottom terrace first, each from left to right. */
export function plots(realm: number): readonly Plot[] {
  return mountain(realm).plots;
}
