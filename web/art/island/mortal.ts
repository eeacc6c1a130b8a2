// The island of the Mortal realm: one hall, a gate, a pine and a waterfall under blue peaks.

import { at, layers, shape } from "../draw";
import { GREEN } from "../palette";
import { BUSH, PEACH_TREE, PINE, peak, WISP } from "../scenery";
import { GATE, MAIN_HALL, TERRACE } from "./buildings";
import { LAWN, STREAM, UNDERSIDE } from "./ground";
import type { Island } from "./island";
import { LUMINARY, lit } from "./light";
import { CLOUDS, CRANE, WATERFALL } from "./motions";

const LAND = layers(
  at(204, 150, peak(84, 86)),
  at(148, 156, peak(112, 146)),
  at(262, 156, peak(56, 82), { flip: true }),
  at(232, 156, peak(66, 110)),
  at(116, 133, PEACH_TREE, { scale: 0.85 }),
  shape("M44 166Q46 140 62 136Q72 122 88 128Q104 118 122 132L130 156Z", GREEN.slope),
  UNDERSIDE,
  LAWN,
  STREAM,
  at(253, 91, WISP, { scale: 0.9 }),
  at(136, 42, WISP, { scale: 0.8, flip: true }),
  at(178, 134, TERRACE + MAIN_HALL),
  at(298, 160, PINE),
  at(310, 166, BUSH, { scale: 0.7, flip: true }),
  at(76, 172, GATE),
);

export const MORTAL_ISLAND: Island = {
  name: "mortal",
  draw: (light) => at(200, 50, LUMINARY[light]) + lit(light, LAND),
  motions: [WATERFALL, CRANE, ...CLOUDS],
  dyes: {},
  spots: [
    { x: 126, y: 201, aloft: false },
    { x: 209, y: 201, aloft: false },
    { x: 38, y: 66, aloft: true },
  ],
  hall: [134, 50, 88, 86],
};
