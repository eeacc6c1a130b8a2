// How each solar term and festival dresses the island: a tree, an emblem on a cloud, and its weather.

import { at, type Box, layers, rim, svg } from "../draw";
import { HEART, SPARK } from "../marks";
import { AZURITE, BLUSH, CINNABAR, CLOUD, CURL, GOLD, GREEN, PETAL, RAINBOW } from "../palette";
import { CLOUD_BANK } from "../scenery";
import * as festival from "./festivalEmblems";
import * as term from "./termEmblems";
import {
  BARE,
  bearing,
  blossom,
  fruit,
  hungWith,
  ICICLE,
  type Leaves,
  lantern,
  leafy,
  SNOW_CAP,
  streamer,
  weeping,
} from "./trees";
import {
  DEWDROP,
  FIREFLY,
  FROST,
  falling,
  grass,
  leaf,
  PUDDLE,
  RAINDROP,
  SNOWDRIFT,
  SNOWFIELD,
  SNOWFLAKE,
  SPROUT,
  strewn,
} from "./weather";

type Dressing = readonly [tree: string, emblem: string, weather: string];

const { bunting } = festival;
const { ORANGE } = term;
const LILAC = RAINBOW[5];
const YOUNG: Leaves = ["#cfe89a", "#9ad68c"];
const SUMMER: Leaves = [GREEN.slope, GREEN.pine];
const DEEP: Leaves = [GREEN.pine, GREEN.dark];
const TURNING: Leaves = ["#cdd27a", "#a3b061"];
const GOLDEN: Leaves = [GOLD.light, GOLD.dark];
const RED: Leaves = [CINNABAR.light, CINNABAR.dark];
const WILLOW = weeping(YOUNG[0], YOUNG);
const SNOWY = bearing(BARE, SNOW_CAP);
const RED_LANTERN = lantern(CINNABAR.light);

export const DRESSINGS: Record<string, Dressing> = {
  minor_cold: [bearing(BARE, blossom(GOLD.light)), term.PORRIDGE, SNOWFIELD],
  major_cold: [hungWith(SNOWY, ICICLE), term.ICE, SNOWFIELD + strewn(PUDDLE, 0, 3) + falling(FROST, 20)],
  spring_begins: [bearing(BARE, blossom(CINNABAR.light)), term.CLAY_OX, strewn(SNOWDRIFT, 0, 4)],
  rain_water: [bearing(BARE, leaf(YOUNG[0])), term.UMBRELLA, strewn(PUDDLE, 0, 7) + falling(RAINDROP)],
  insects_wake: [bearing(BARE, blossom(CLOUD)), term.FROG, strewn(SPROUT)],
  spring_equinox: [
    bearing(leafy([PETAL, BLUSH]), blossom(CLOUD), 5),
    term.SWALLOWS,
    strewn(leaf(PETAL), 30) + falling(leaf(PETAL), 30, 5),
  ],
  clear_and_bright: [WILLOW, term.KITE, strewn(blossom(GOLD.light), 10, 9)],
  grain_rain: [
    weeping(GREEN.slope, [LILAC, "#a888dd"]),
    term.TEAPOT,
    strewn(SPROUT) + falling(RAINDROP, 0, 6),
  ],
  summer_begins: [bearing(leafy(YOUNG), fruit(CINNABAR.light, 2.6)), term.STEELYARD, strewn(grass(YOUNG[1]))],
  grain_buds: [bearing(leafy(SUMMER), fruit(GOLD.light)), term.SILKWORM, strewn(grass(TURNING[0]))],
  grain_in_ear: [bearing(leafy(DEEP), fruit(YOUNG[0])), term.SHEAF, strewn(grass(GOLD.light))],
  summer_solstice: [leafy(SUMMER), term.LOTUS, strewn(PUDDLE + at(3, -2, blossom(PETAL)), 0, 6)],
  minor_heat: [bearing(leafy(DEEP), blossom(CLOUD), 7), term.FAN, strewn(blossom(RAINBOW[4]), 10, 9)],
  major_heat: [
    bearing(leafy(DEEP), FIREFLY, 5),
    term.MELON,
    strewn(grass(GREEN.pine), 0, 8) + falling(FIREFLY),
  ],
  autumn_begins: [
    bearing(leafy(SUMMER), leaf(GOLD.light), 5),
    term.FIRST_LEAF,
    strewn(leaf(GOLD.light), 30, 3),
  ],
  heat_ends: [bearing(leafy(TURNING), fruit(CINNABAR.dark, 2.6)), term.DUCK, strewn(leaf(TURNING[0]), 30, 8)],
  white_dew: [bearing(leafy(TURNING), DEWDROP, 5), term.REEDS, strewn(DEWDROP)],
  autumn_equinox: [
    leafy(GOLDEN),
    term.PUMPKIN,
    strewn(leaf(GOLD.light), 30) + falling(leaf(GOLD.light), 30, 4),
  ],
  cold_dew: [leafy(RED), term.GEESE, strewn(leaf(CINNABAR.light), 30) + falling(leaf(ORANGE), 30, 5)],
  frost_falls: [bearing(BARE, term.PERSIMMON, 8), term.PERSIMMONS, strewn(grass(CLOUD))],
  winter_begins: [bearing(BARE, leaf(CURL), 3), term.DUMPLINGS, strewn(leaf(CURL), 30)],
  minor_snow: [
    bearing(BARE, SNOW_CAP, 3),
    term.PICKLE_JAR,
    strewn(SNOWDRIFT, 0, 7) + falling(SNOWFLAKE, 0, 5),
  ],
  major_snow: [leafy([CLOUD, AZURITE.water]), term.SNOW_DISCIPLE, SNOWFIELD + falling(SNOWFLAKE)],
  winter_solstice: [bearing(leafy(DEEP), SNOW_CAP, 6), term.BRAZIER, SNOWFIELD + falling(SNOWFLAKE, 0, 4)],

  new_year: [
    hungWith(bearing(BARE, blossom(BLUSH)), festival.LUCKY_PAPER),
    festival.LION,
    strewn(leaf(CINNABAR.light), 40) + bunting(RED_LANTERN, festival.FIRECRACKERS),
  ],
  lantern_festival: [
    hungWith(BARE, RED_LANTERN),
    festival.FISH_LANTERN,
    strewn(at(0, -12, lantern(GOLD.light)), 0, 4) + bunting(...RAINBOW.slice(1).map(lantern)),
  ],
  qingming: [
    WILLOW,
    festival.OFFERING,
    strewn(blossom(CLOUD), 10, 8) + falling(RAINDROP, 0, 7) + bunting(streamer(YOUNG[1]), streamer(CLOUD)),
  ],
  dragon_boat: [
    bearing(leafy(SUMMER), blossom(CINNABAR.light), 7),
    festival.DRAGON_BOAT,
    strewn(grass(GREEN.pine), 0, 8) + bunting(festival.ZONGZI),
  ],
  qixi: [
    hungWith(leafy(DEEP), streamer(BLUSH)),
    festival.MAGPIE_BRIDGE,
    strewn(SPARK, 0, 8) + bunting(at(0, 6, SPARK, { scale: 1.3 }), at(0, 5, HEART, { scale: 1.3 })),
  ],
  mid_autumn: [
    bearing(leafy(DEEP), blossom(GOLD.light)),
    festival.MOON_RABBIT,
    strewn(fruit(GOLD.light, 1.8)) + bunting(lantern(ORANGE), festival.MOONCAKE),
  ],
  double_ninth: [
    bearing(leafy(GOLDEN), fruit(CINNABAR.dark, 2.4)),
    festival.CHRYSANTHEMUMS,
    strewn(blossom(ORANGE), 10) + bunting(...RAINBOW.map(streamer)),
  ],
  solstice_feast: [
    hungWith(SNOWY, lantern(GOLD.light)),
    festival.RICE_BALLS,
    SNOWFIELD + bunting(at(0, 5, fruit(BLUSH, 4.5)), at(0, 5, fruit(CLOUD, 4.5))),
  ],
};

/** Holds any dressing, with its paper rim. */
export const DRESSING_BOX: Box = [36, 34, 286, 186];

function dressingOf(season: string): Dressing {
  const dressing = DRESSINGS[season];
  if (!dressing) throw new Error(`No drawing of the season "${season}"`);
  return dressing;
}

/** To lay over any island, in its own coordinates. */
export function seasonDrawing(season: string): string {
  const [tree, emblem, weather] = dressingOf(season);
  const perched = at(-3, 7, CLOUD_BANK, { scale: 0.7 }) + emblem;
  // The rim sets the emblem off from the roofs behind it.
  return layers(weather, at(118, 154, tree), at(254, 122, rim(perched) + perched));
}

/** A square picture. */
export function emblemSvg(season: string): string {
  return svg([-29, -52, 58, 58], dressingOf(season)[1]);
}
