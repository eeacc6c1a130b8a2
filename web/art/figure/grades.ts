// What each grade adds: something worn behind, something to sit on, something held at ease. Hair, face and
// robe never change.

import { at, layers, line, pair, rod, shape, slab } from "../draw";
import { SPARK } from "../marks";
import { BLUSH, CINNABAR, CLOUD, GOLD, PETAL, WOOD } from "../palette";
import { CLOUD_BANK } from "../scenery";
import { clothOf, type Look } from "./look";
import { GOURD, LOTUS, SWORD, WHISK } from "./props";

export interface Regalia {
  behind?: string;
  /** Drawn under one who sits, whom it lifts off the ground. */
  mount?: string;
  emblem?: string;
}

const SCABBARD = layers(
  rod("M0-20V-28", WOOD, 1.6),
  slab([-2, -20, 4, 36], CINNABAR.dark, 2),
  slab([-4, -21.5, 8, 2], GOLD.light, 1),
);

const SHAWL = pair(
  shape(
    "M0-58C18-58 29-44 25-29C23-21 20-14 25-9C28-6 32-8 34-12C35-3 26 0 21-5C15-12 20-23 21.5-31C24-44 15-54.5 0-54.5Z",
    BLUSH,
  ),
);

/** An open ring, so that the outline of the hair still tells one ancestor from another. */
const HALO = rod("M0-66a27 27 0 1 0 .1 0", GOLD.light, 2.6) + line("M0-66a27 27 0 1 0 .1 0", CLOUD, 0.7);

const LOTUS_SEAT = layers(
  shape("M0 7Q-18 8-24-4Q-12-6 0 2Q12-6 24-4Q18 8 0 7Z", BLUSH),
  shape("M0 7Q-13 8-14-2Q-5-2 0 4Q5-2 14-2Q13 8 0 7Z", PETAL, "thin"),
  shape("M0 8Q-8 3 0-2Q8 3 0 8Z", CLOUD, "thin"),
);

export function regaliaOf(look: Look): Regalia {
  switch (look.grade) {
    case 0:
      return {};
    case 1:
      return { behind: at(-6, -14, SCABBARD, { turn: -52 }), emblem: at(0, 0, SWORD, { turn: 14 }) };
    case 2:
      return {
        behind: layers(
          shape("M-8-24H8Q15-14 21-3Q10 0 0-3Q-10 0-21-3Q-15-14-8-24Z", clothOf(look).sash),
          at(-28, -42, SPARK, { scale: 0.8 }),
          at(27, -50, SPARK, { scale: 0.6 }),
        ),
        emblem: at(6, -3, GOURD, { turn: 14, scale: 0.9 }),
      };
    case 3:
      return {
        behind: SHAWL,
        mount: at(-2, 1, CLOUD_BANK, { scale: 0.6 }),
        emblem: at(1, 0, LOTUS, { turn: 16, scale: 0.8 }),
      };
    default:
      return { behind: HALO, mount: at(0, -1, LOTUS_SEAT), emblem: at(0, 0, WHISK, { turn: 12 }) };
  }
}
