// The island of the Dao realm: an ink painting on a lotus, where the only colour is the sky.

import { at, cycle, disc, dyed, layers, line, pair, rod, shade, shape } from "../draw";
import {
  APRICOT,
  AZURITE,
  BLUSH,
  CINNABAR,
  CLOUD,
  GOLD,
  GREEN,
  PAPER,
  PETAL,
  RAINBOW,
  WOOD,
} from "../palette";
import { CLOUD_BANK, PINE, peak, WISP } from "../scenery";
import { SKIES, type Sky } from "../skies";
import { PAVILION, palace, tower } from "./buildings";
import { broadened, LAWN } from "./ground";
import type { Island } from "./island";
import { type Light, lit } from "./light";
import { CLOUDS, circling } from "./motions";
import { BROAD_SPOTS } from "./spots";

const WASH = {
  pale: "#f1eee6",
  light: "#cfd2d1",
  soft: "#b0b6b9",
  mid: "#8d959b",
  dark: "#565e68",
  black: "#343a45",
};
const INK_WASH = {
  [AZURITE.rock]: WASH.soft,
  [AZURITE.dark]: WASH.mid,
  [GREEN.lawn]: WASH.pale,
  [GREEN.slope]: WASH.light,
  [GREEN.pine]: WASH.soft,
  [GREEN.dark]: WASH.dark,
  [APRICOT.dark]: WASH.mid,
  [GOLD.light]: WASH.light,
  [WOOD]: WASH.black,
};
const SLATE_TILES = {
  [CINNABAR.light]: WASH.dark,
  [CINNABAR.dark]: WASH.black,
  [APRICOT.mid]: WASH.pale,
  [APRICOT.dark]: WASH.mid,
};

function arch(radius: number): string {
  return `M${178 - radius} 158A${radius} ${radius + 2} 0 0 1 ${178 + radius} 158`;
}

function rainbow(light: Light): string {
  return layers(
    shape(`${arch(174)}Z`, light === "day" ? PAPER : "#39415f"),
    ...RAINBOW.map((colour, band) => line(arch(171 - 5.6 * band), colour, 6)),
    line(arch(140)),
  );
}

/** Where a heaven's things hang, clear of the peaks, the taiji and the ornaments. */
const OVERHEAD = [
  [140, 8],
  [216, 8],
  [72, 52],
  [284, 46],
  [42, 88],
  [312, 84],
  [62, 118],
  [296, 120],
] as const;

function dome({ colours, things }: Sky): string {
  return layers(
    shape(`${arch(174)}Z`, colours[0]),
    shade(`${arch(146)}Z`, colours[1]),
    shade(`${arch(116)}Z`, colours[2]),
    ...OVERHEAD.map(([x, y], index) => at(x, y, cycle(things, index + (index >> 1)), { scale: 0.8 })),
  );
}

const TAIJI = layers(
  disc(0, 0, 15, GOLD.light),
  disc(0, 0, 12, CLOUD, "thin"),
  shade("M0-12A12 12 0 0 1 0 12A6 6 0 0 1 0 0A6 6 0 0 0 0-12Z", WASH.black),
  disc(0, -6, 1.8, WASH.black, "none"),
  disc(0, 6, 1.8, CLOUD, "none"),
);

const TURNING_TAIJI = circling([158, -25, 40, 40], 24, 1, (phase) =>
  at(178, -5, TAIJI, { turn: 360 * phase }),
);

const LOTUS_PETAL = layers(
  shape("M-23 0C-30 24-10 38 0 50C10 38 30 24 23 0Z", CLOUD),
  shade("M-17 30Q0 24 17 30Q8 41 0 50Q-8 41-17 30Z", PETAL),
  shade("M-9 40Q0 36 9 40L0 50Z", BLUSH),
  line("M0 14V34", WASH.light),
);

function petals(y: number, scale: number, ...xs: number[]): string {
  const petal = (x: number) => at(x, y - (x * x) / 1100, LOTUS_PETAL, { turn: -x / 2.8, scale });
  return at(178, 0, layers(...xs.map((x) => pair(petal(x)))));
}

const LAND = layers(
  dyed(layers(at(100, 158, peak(60, 108)), at(258, 158, peak(62, 114), { flip: true })), {
    ...INK_WASH,
    [AZURITE.rock]: WASH.light,
    [AZURITE.dark]: WASH.soft,
    [GREEN.slope]: WASH.pale,
    [GREEN.pine]: WASH.light,
  }),
  dyed(
    layers(
      at(134, 156, peak(66, 138)),
      at(222, 156, peak(62, 128), { flip: true }),
      at(64, 162, peak(52, 62)),
      at(294, 162, peak(50, 58), { flip: true }),
    ),
    INK_WASH,
  ),
  at(112, 84, WISP, { flip: true }),
  at(250, 78, WISP),
  at(26, 158, CLOUD_BANK, { scale: 0.66, flip: true }),
  at(330, 158, CLOUD_BANK, { scale: 0.66 }),
  petals(212, 1.05, 100, 60, 20),
  petals(196, 0.9, 138, 112, 78, 40, 0),
  dyed(broadened(LAWN), INK_WASH),
  dyed(
    layers(
      at(178, 150, pair(at(68, 0, tower(20, 13), { scale: 0.92 }))),
      at(178, 132, palace(29, 24, 18), { scale: 1.05 }),
      at(44, 172, PAVILION, { scale: 0.85 }),
    ),
    SLATE_TILES,
  ),
  dyed(at(310, 172, PINE, { scale: 0.85 }), {
    ...INK_WASH,
    [GREEN.pine]: WASH.dark,
    [GREEN.dark]: WASH.black,
  }),
  rod("M178 8V0", GOLD.light, 2),
);

export const DAO_ISLAND: Island = {
  name: "dao",
  draw: (light, sky) => {
    const heaven = SKIES[sky ?? ""];
    return (heaven ? lit(light, dome(heaven)) : rainbow(light)) + lit(light, LAND);
  },
  motions: [TURNING_TAIJI, ...CLOUDS],
  dyes: INK_WASH,
  spots: BROAD_SPOTS,
  hall: [134, 10, 88, 126],
};
