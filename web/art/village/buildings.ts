// The village's buildings, by content id.

import { at, disc, layers, line, oval, pair, rod, shape, slab } from "../draw";
import {
  APRICOT,
  AZURITE,
  BLUSH,
  CINNABAR,
  CLOUD,
  GOLD,
  GREEN,
  INK,
  IRON,
  PAPER,
  PETAL,
  WOOD,
} from "../palette";
import {
  banner,
  door,
  GOOSE,
  OX,
  pane,
  posts,
  roof,
  steam,
  THATCH,
  TILES,
  thatch,
  tree,
  walls,
} from "./parts";

const RED = CINNABAR.light;
const JADE = GREEN.pine;
const storey = (y: number, half: number, fill: string, wall: string = PAPER) =>
  at(0, y, walls(half, 11, wall) + pane(0, -5) + roof(-11, half + 7, fill, 6));

export const BUILDINGS: Record<string, string> = {
  cottage: layers(at(-5, 0, walls(14, 15) + door(-4) + pane(7, -8) + thatch(-15, 19)), at(18, 2, OX)),
  well: layers(
    posts(9, 24, WOOD),
    roof(-24, 16, THATCH, 8),
    line("M0-23v7"),
    slab([-3, -17, 6, 5], WOOD, 1, "thin"),
    slab([-12, -9, 24, 9], IRON.light, 3),
    at(21, 1, GOOSE),
  ),
  bathhouse: layers(
    at(-7, 0, walls(15, 17) + slab([-6, -13, 12, 8], AZURITE.rock, 0, "thin") + roof(-17, 21, THATCH)),
    shape("M7-10H27L25 1H9Z", WOOD),
    oval(17, -10, 10, 2.6, AZURITE.water, "thin"),
    steam(15, -15) + steam(22, -16),
  ),
  courtyard: layers(
    at(0, -10, walls(13, 14) + roof(-14, 19, THATCH)),
    pair(at(17, 0, walls(8, 14) + pane(0, -7) + roof(-14, 12, THATCH, 8))),
    walls(9, 9, APRICOT.mid),
    door(0, RED),
  ),
  treehouse: layers(
    tree(0, 0, 1.45),
    at(0, -19, walls(9, 11, APRICOT.mid) + pane(0, -5) + roof(-11, 14, THATCH, 7)),
    rod("M-13-18H13", WOOD, 2),
    line("M7-17V0M13-17V0M7-13h6M7-8h6M7-3h6", WOOD, 1.4),
  ),
  paddy: layers(
    shape("M-27 2L-20-17H20L27 2Z", AZURITE.water),
    ...[-16, -8, 0, 8, 16].flatMap((x) =>
      [-11, -2].map((y) => line(`M${x} ${y}l-3-6m3 6v-8m0 8l3-6`, JADE, 1.3)),
    ),
    at(10, -16, OX),
  ),
  goose_pen: layers(
    at(-12, -7, walls(8, 9) + door() + thatch(-9, 12)),
    at(12, -5, GOOSE + shape("M-7-14h8l-2-5h-4Z", INK, "none"), { scale: 1.6 }),
    rod("M-24-3H24M-22 2v-9M-11 2v-9M0 2v-9M11 2v-9M22 2v-9", APRICOT.mid, 1.5),
  ),
  orchard: layers(
    tree(0, -10, 0.9, PETAL),
    pair(tree(15, 1, 0.78, PETAL)),
    ...[
      [-19, -15],
      [-12, -20],
      [13, -15],
      [19, -19],
      [-3, -33],
      [5, -30],
    ].map(([x = 0, y = 0]) => disc(x, y, 2.2, BLUSH, "thin")),
  ),
  mill: layers(
    at(-9, 0, walls(13, 18) + door(-3) + thatch(-18, 17)),
    oval(15, 0, 13, 3, AZURITE.water, "thin"),
    disc(14, -12, 11, APRICOT.mid),
    line("M1-12H27M14-25V1M5-21L23-3M23-21L5-3", WOOD, 2),
    disc(14, -12, 2.5, WOOD, "thin"),
  ),
  tea_terrace: layers(
    ...[
      [-20, 11, JADE],
      [-10, 19, GREEN.slope],
      [1, 27, JADE],
    ].map(([y, half, fill]) => shape(`M-${half} ${y}q0-14 ${half}-14t${half} 14Z`, `${fill}`)),
    line("M-18-4l2-3 2 3M-3-6l2-3 2 3M13-4l2-3 2 3M-9-16l2-3 2 3M6-16l2-3 2 3", GREEN.lawn, 1.2),
    disc(0, -35, 3, PAPER, "thin"),
    shape("M-7-36L0-42 7-36Z", THATCH, "thin"),
  ),
  noodle_stall: layers(
    posts(16, 25, WOOD),
    shape("M-21-22L-16-32H16L21-22Z", RED),
    line("M-9-31l-2 8M0-31v8M9-31l2 8", PAPER, 3),
    slab([-18, -9, 36, 9], APRICOT.dark, 1),
    shape("M-9-15H5Q4-9-2-9T-9-15Z", CLOUD, "thin"),
    line("M1-15l7-5M3-15l7-3", WOOD, 1),
  ),
  smithy: layers(
    slab([8, -37, 7, 16], IRON.light),
    steam(12, -39),
    at(-2, 0, walls(17, 17, APRICOT.dark) + roof(-17, 23, RED)),
    shape("M-14 0V-8q6-7 12 0V0Z", GOLD.light, "thin"),
    shape("M8-9H27q-2 4-7 4l2 6H11l2-6q-5 0-5-4Z", IRON.dark, "thin"),
  ),
  teahouse: layers(
    banner(19, GREEN.lawn),
    at(-5, 0, posts(14, 20) + roof(-20, 22, RED, 12) + slab([-9, -6, 18, 3], WOOD, 1, "thin")),
    rod("M-1-10l4-3M-10-13q-4 2 0 4", AZURITE.rock, 1),
    oval(-5, -10.5, 4.6, 3.8, AZURITE.rock, "thin"),
  ),
  ferry: layers(
    oval(3, -1, 25, 5, AZURITE.water, "thin"),
    rod("M-24 0v-12M-13 0v-12M-27-9H-9", WOOD, 2),
    rod("M9-6V-40", WOOD, 1.4),
    shape("M10-39Q25-31 24-14H10Z", RED),
    line("M10-31h10M10-23h13", INK, 0.9),
    shape("M-7-10H27Q23-1 10-1T-7-10Z", APRICOT.dark),
  ),
  inn: layers(
    walls(19, 15),
    door() + pair(pane(12, -8)),
    roof(-15, 25, RED, 6),
    at(0, -20, walls(15, 11) + pane(0, -5) + pair(pane(9, -5)) + roof(-11, 22, RED)),
    pair(oval(22, -10, 2.6, 3.2, GOLD.light, "thin")),
  ),
  schoolhouse: layers(
    at(-3, 0, walls(19, 16) + slab([-14, -12, 14, 8], GREEN.dark, 1, "thin") + door(10) + roof(-16, 25)),
    line("M-14-10h3M-13-12v5M-9-9h4", CLOUD, 0.8),
    at(23, 2, GOOSE),
  ),
  book_tower: layers(
    walls(14, 17, APRICOT.mid),
    ...[RED, JADE, GOLD.light, AZURITE.rock, CLOUD].map((fill, n) =>
      slab([n * 4.4 - 11, -11 + (n % 2), 4, 9 - (n % 2)], fill, 0, "thin"),
    ),
    roof(-17, 21, TILES, 6),
    at(0, -22, walls(10, 12, APRICOT.mid) + disc(0, -5.5, 3, GOLD.light, "thin") + roof(-12, 17)),
  ),
  apothecary: layers(
    at(-5, 0, walls(16, 17) + slab([-11, -13, 22, 11], APRICOT.dark, 0, "thin") + roof(-17, 22)),
    line("M-16-7.5H6M-9-13v11M-1-13v11", INK, 0.8),
    disc(20, -16, 4, GOLD.dark, "thin") + disc(20, -6, 6.5, GOLD.dark, "thin"),
    line("M17-12h6", RED, 1.8),
  ),
  print_shop: layers(
    at(-11, 0, walls(12, 19) + door() + roof(-19, 17)),
    rod("M26 0V-24M2-21H26", WOOD, 1.2),
    ...[5, 15].map((x) => slab([x, -21, 8, 12], CLOUD, 0, "thin") + line(`M${x + 2.5}-18v6m3-6v4`, INK, 0.9)),
    slab([7, -4, 13, 4], AZURITE.dark, 0, "thin"),
  ),
  star_deck: layers(
    shape("M-17 0L-11-20H11L17 0Z", IRON.light),
    line("M-4-4h8M-4-9h8M-4-14h8", INK, 1),
    slab([-15, -24, 30, 4], TILES, 1),
    rod("M0-24v-8", WOOD, 1.6) + rod("M-7-29L9-40", GOLD.dark, 4),
    shape("M20-48l1.5 3.5 3.5 1.5-3.5 1.5-1.5 3.5-1.5-3.5-3.5-1.5 3.5-1.5Z", GOLD.light, "thin"),
  ),
  wayside_shrine: layers(
    slab([-15, -4, 30, 4], IRON.light, 1),
    at(
      0,
      -4,
      walls(10, 15, RED) + slab([-6, -13, 12, 13], CINNABAR.dark, 5, "none") + roof(-15, 17, JADE, 9),
    ),
    oval(0, -7, 4, 3, GOLD.light, "thin") + disc(0, -12, 2.8, PAPER, "thin"),
    oval(21, -3, 4.5, 3.4, GOLD.dark, "thin") + steam(21, -8),
  ),
  bell_tower: layers(
    shape("M-15 0L-12-13H12L15 0Z", IRON.light),
    door(),
    at(
      0,
      -13,
      posts(10, 18) + shape("M-6-3Q-4-5-4-11q4-6 8 0Q4-5 6-3Z", GOLD.dark, "thin") + roof(-18, 18, JADE),
    ),
    shape("M-5-42h10l-2-6h-6Z", INK, "none"),
  ),
  pagoda: layers(
    rod("M0-44v-7", GOLD.light, 1.6),
    storey(0, 11, JADE),
    storey(-14, 8, JADE),
    storey(-28, 5, JADE),
  ),
  opera_stage: layers(
    slab([-23, -7, 46, 7], WOOD, 1),
    at(
      0,
      -7,
      walls(18, 19, GOLD.pale) + pair(shape("M18-19H4Q8-8 18-5Z", RED, "thin")) + roof(-19, 27, JADE, 11),
    ),
    at(1, -7, GOOSE),
  ),
  dragon_temple: layers(
    walls(19, 17, RED),
    door(0, GOLD.light) + pair(disc(12, -9, 3, AZURITE.water, "thin")),
    roof(-17, 27, JADE, 11),
    rod("M-15-31q4-9 9-3t9 0 8-4", AZURITE.rock, 3),
    oval(14, -39, 4.6, 3.2, AZURITE.rock, "thin") + line("M12-42l-2-4M15-42v-4", GOLD.dark, 1.3),
    disc(15, -39.6, 0.8, CLOUD, "none"),
  ),
};
