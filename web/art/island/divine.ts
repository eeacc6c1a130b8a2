// The island of the Divine realm: a golden palace with wings, under a halo, in the smoke of incense.

import { at, disc, dyed, layers, line, oval, pair, rod, shade, shape, slab } from "../draw";
import { smoke } from "../marks";
import { APRICOT, AZURITE, CINNABAR, CLOUD, GOLD, GREEN, PAPER } from "../palette";
import { peak, WISP } from "../scenery";
import { palace, tower } from "./buildings";
import { broadened, LAWN, UNDERSIDE } from "./ground";
import type { Island, Motion } from "./island";
import { type Light, lit } from "./light";
import { CLOUDS, circling } from "./motions";
import { BROAD_SPOTS } from "./spots";

const RED_CLIFF = {
  [AZURITE.rock]: "#dc7b55",
  [AZURITE.dark]: "#b4553a",
  [GREEN.lawn]: GOLD.pale,
  [GREEN.slope]: GOLD.light,
  [GREEN.pine]: "#d1953c",
  [GREEN.dark]: CINNABAR.dark,
  [APRICOT.dark]: CLOUD,
  [APRICOT.shade]: APRICOT.mid,
};
const GILDED = { [CINNABAR.light]: GOLD.light, [PAPER]: CINNABAR.light, [APRICOT.mid]: PAPER };

function halo(light: Light): string {
  const flames = Array.from({ length: 17 }, (_, index) =>
    at(
      0,
      0,
      shape(`M-9-76Q-10-88 0-${index % 2 ? 94 : 101}Q10-88 9-76Z`, index % 2 ? CINNABAR.light : GOLD.light),
      {
        turn: 13 * (index - 8),
      },
    ),
  );
  return layers(
    ...flames,
    disc(0, 0, 80, GOLD.light),
    disc(0, 0, 72, light === "day" ? PAPER : "#5a4a7a", "thin"),
    line("M-63 0A63 63 0 0 1 63 0", GOLD.dark, 1.6),
  );
}

const CENSER = layers(
  pair(rod("M7-8L10 0", GOLD.dark, 2.4) + rod("M12-19Q19-20 17-29", GOLD.dark, 2)),
  line("M-4-22V-32M0-22V-34M4-22V-32", CINNABAR.dark, 1.3),
  shape("M-12-22C-19-4 19-4 12-22Z", GOLD.light),
  shade("M12-22C17-10 4-7-3-8.6Q9-12 7-22Z", GOLD.dark),
  slab([-14, -24, 28, 3], GOLD.light, 1.5),
  disc(0, -15, 2.6, CINNABAR.dark, "thin"),
);

/** A carved column with a cloud through its head. */
const COLUMN = layers(
  slab([-3.5, -52, 7, 50], CLOUD),
  line("M-3-10L3-15M-3-20L3-25M-3-30L3-35", GOLD.dark, 1.4),
  at(0, -43, WISP, { scale: 0.5 }),
  oval(0, -53, 7, 2, GOLD.light),
  disc(0, -58, 3.2, GOLD.light),
  slab([-7, -5, 14, 6], APRICOT.light, 1),
);

const CENSERS = [40, 318];

function incense(x: number): Motion {
  return circling([x - 20, 98, 40, 54], 12, 1, (phase) => at(x, 144, smoke(phase), { scale: 1.15 }));
}

const LAND = layers(
  dyed(layers(at(88, 158, peak(84, 70)), at(270, 158, peak(84, 74), { flip: true })), RED_CLIFF),
  dyed(broadened(UNDERSIDE + LAWN), RED_CLIFF),
  dyed(
    layers(
      at(178, 150, pair(at(70, 0, slab([-30, -8, 60, 9], APRICOT.light, 1) + at(0, -8, tower(22, 13))))),
      at(178, 132, palace(28, 21, 13), { scale: 1.05 }),
    ),
    GILDED,
  ),
  at(178, 164, pair(at(113, 0, COLUMN))),
  ...CENSERS.map((x) => at(x, 178, CENSER)),
);

export const DIVINE_ISLAND: Island = {
  name: "divine",
  draw: (light) => at(178, 82, halo(light)) + lit(light, LAND),
  motions: [...CENSERS.map(incense), ...CLOUDS],
  dyes: RED_CLIFF,
  spots: BROAD_SPOTS,
  hall: [134, 10, 88, 126],
};
