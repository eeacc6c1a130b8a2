// The island of the Immortal realm: jade roofs and jade needles, on white stone in a sea of cloud.

import { at, dyed, layers, shape } from "../draw";
import { APRICOT, AZURITE, CINNABAR, CLOUD, GREEN } from "../palette";
import { CLOUD_BANK, PEACH_TREE, peak, WISP } from "../scenery";
import { PAVILION, palace, tower } from "./buildings";
import { LAWN, STREAM, UNDERSIDE } from "./ground";
import type { Island } from "./island";
import { LUMINARY, lit } from "./light";
import { CLOUDS, WATERFALL } from "./motions";
import { LEFT_ISLET, RIGHT_ISLET } from "./spots";

const JADE = {
  [AZURITE.rock]: "#8fd8c4",
  [AZURITE.dark]: "#55b0a4",
  [GREEN.lawn]: "#cfeab8",
  [APRICOT.dark]: "#e6f0dc",
  [APRICOT.shade]: "#b5d2c0",
};
const JADE_TILES = {
  [CINNABAR.light]: "#3fb39a",
  [CINNABAR.dark]: "#1f7a70",
  [APRICOT.mid]: "#e6f0dc",
  [APRICOT.dark]: "#9cc5b4",
};
const MISTY = { [GREEN.slope]: "#d9f2e4", [GREEN.pine]: "#a5d6c6" };

const LAND = layers(
  dyed(
    layers(
      at(132, 152, peak(62, 158)),
      at(230, 152, peak(58, 142), { flip: true }),
      at(104, 156, peak(48, 96)),
      at(260, 156, peak(52, 84), { flip: true }),
    ),
    { ...JADE, ...MISTY },
  ),
  at(120, 36, WISP, { flip: true }),
  at(240, 44, WISP, { scale: 0.85 }),
  at(44, 156, CLOUD_BANK, { scale: 0.95, flip: true }),
  at(318, 154, CLOUD_BANK, { scale: 0.9 }),
  dyed(UNDERSIDE + LAWN, JADE),
  at(140, 236, CLOUD_BANK, { scale: 0.95, flip: true }),
  at(224, 238, CLOUD_BANK, { scale: 0.9 }),
  at(34, 200, WISP, { scale: 1.1, flip: true }),
  at(328, 198, WISP, { scale: 1.1 }),
  STREAM,
  at(253, 91, WISP, { scale: 0.9 }),
  at(112, 150, PEACH_TREE),
  dyed(
    layers(
      at(178, 134, palace(25, 16)),
      at(70, 168, tower(15, 12, 9), { scale: 0.82 }),
      at(300, 158, PAVILION),
    ),
    JADE_TILES,
  ),
  at(48, 176, PEACH_TREE, { scale: 0.7, flip: true }),
  shape("M84 172q-6-7 2-9q4-6 10-1q8-1 7 5q5 1 8-1q-2 7-11 6Z", CLOUD),
);

export const IMMORTAL_ISLAND: Island = {
  name: "immortal",
  draw: (light) => at(186, 26, LUMINARY[light], { scale: 1.2 }) + lit(light, LAND),
  motions: [WATERFALL, ...CLOUDS],
  dyes: JADE,
  spots: [{ x: 126, y: 201, aloft: false }, { x: 209, y: 201, aloft: false }, LEFT_ISLET, RIGHT_ISLET],
  hall: [134, 36, 88, 100],
};
