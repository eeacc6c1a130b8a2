// The island of the True Divine realm: a crystal citadel with its own night sky, ringed by planets.

import { at, disc, dyed, layers, line, pair, rod, shade, shape } from "../draw";
import { wave } from "../loop";
import { SPARK } from "../marks";
import { APRICOT, AZURITE, CINNABAR, CLOUD, GOLD, GREEN, PAPER } from "../palette";
import { palace, tower } from "./buildings";
import { broadened, LAWN, UNDERSIDE } from "./ground";
import type { Island, Motion } from "./island";
import { lit } from "./light";
import { CLOUDS, circling } from "./motions";
import { BROAD_SPOTS } from "./spots";

const SKY = "#252b5c";
const VIOLET = { light: "#c9aaf5", mid: "#8f74d4", dark: "#5d4aa3" };
const STARLIT = {
  [AZURITE.rock]: VIOLET.mid,
  [AZURITE.dark]: VIOLET.dark,
  [GREEN.lawn]: "#c3cdf2",
  [GREEN.slope]: "#8f9fe0",
  [GREEN.pine]: VIOLET.dark,
  [APRICOT.dark]: "#4b559e",
  [APRICOT.shade]: "#353c7c",
};
const NIGHT_TILES = {
  [CINNABAR.light]: "#7f8ff0",
  [CINNABAR.dark]: "#4a47a8",
  [APRICOT.mid]: "#dcd6f7",
  [APRICOT.dark]: VIOLET.mid,
};

const DIPPER = [
  [108, 52],
  [117, 36],
  [127, 28],
  [139, 22],
  [141, 8],
  [155, 2],
  [156, 17],
] as const;
const DUST = [
  [96, 76],
  [124, 62],
  [134, 46],
  [204, 2],
  [214, 44],
  [250, 58],
  [262, 78],
  [232, 66],
  [246, 36],
];

const FIRMAMENT = layers(
  disc(178, 86, 104, GOLD.light),
  disc(178, 86, 100, SKY, "thin"),
  shade("M80 104Q150 70 238 6Q254 18 263 34Q190 96 92 136Z", "#3a3f85"),
  line(`M${DIPPER.join("L")}L139 22`, VIOLET.light, 0.8),
  line(DIPPER.map((star) => `M${star}h.1`).join(""), GOLD.light, 3.6),
  line(DUST.map((star) => `M${star}h.1`).join(""), CLOUD, 1.8),
  shade("M222 12A14 14 0 1 0 238 32A12 12 0 0 1 222 12Z", PAPER),
);

function crystal(height: number): string {
  const shoulder = 10 - height;
  return layers(
    shape(`M-5 0L-7 ${shoulder}L0 ${-height}L7 ${shoulder}L5 0Z`, VIOLET.light),
    shade(`M1 0L0 ${-height}L7 ${shoulder}L5 0Z`, VIOLET.mid),
    line(`M-3.5 ${shoulder + 2}v7`, CLOUD, 1.2),
  );
}

const CLUSTER = layers(
  at(-7, 0, crystal(32), { turn: -22 }),
  at(7, 0, crystal(27), { turn: 24 }),
  crystal(50),
);

/** The near half of the ring passes under the lawn's edge. */
const ORBIT = { far: "M2 196C-22 140 368 110 356 170", near: "M2 196C20 244 346 236 356 170" };

function planet(radius: number, colour: string): string {
  return (
    disc(0, 0, radius, colour) +
    line(`M${-0.6 * radius} 0q0 ${-0.6 * radius} ${0.6 * radius} ${-0.6 * radius}`, CLOUD, 1.3)
  );
}

const LAND = layers(
  rod(ORBIT.far, GOLD.light, 2.2),
  at(178, 196, pair(at(118, 0, CLUSTER, { turn: 165, scale: 0.85 }))),
  dyed(broadened(UNDERSIDE + LAWN), STARLIT),
  rod(ORBIT.near, GOLD.light, 2.2),
  at(4, 196, planet(8, CINNABAR.light)),
  at(354, 174, planet(6.5, "#6fe0d6")),
  at(178, 170, pair(at(140, 0, CLUSTER, { turn: 8 }))),
  dyed(
    layers(
      at(178, 158, pair(at(104, 0, tower(14, 10), { scale: 0.85 }))),
      at(178, 148, pair(at(66, 0, tower(20, 15, 10), { scale: 0.92 }))),
      at(178, 132, palace(28, 22, 15), { scale: 1.05 }),
    ),
    NIGHT_TILES,
  ),
  at(178, -8, SPARK, { scale: 2 }),
);

function twinkle(x: number, y: number, lag: number): Motion {
  return circling([x - 14, y - 14, 28, 28], 12, 1, (phase) =>
    at(x, y, SPARK, { scale: 1 + 0.4 * wave(phase + lag), turn: 90 * phase }),
  );
}

export const TRUE_DIVINE_ISLAND: Island = {
  name: "true divine",
  draw: (light) => FIRMAMENT + lit(light, LAND),
  motions: [
    twinkle(140, 42, 0),
    twinkle(226, 52, 0.5),
    ...CLOUDS.map(({ draw, ...cloud }) => ({
      ...cloud,
      draw: (frame: number) => dyed(draw(frame), { [CLOUD]: "#ece4ff", [APRICOT.light]: VIOLET.light }),
    })),
  ],
  dyes: STARLIT,
  spots: BROAD_SPOTS,
  hall: [134, 10, 88, 126],
};
