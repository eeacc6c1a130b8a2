// The village below: its buildings, the things on its land, and its people.

import { at, type Box, layers, line, oval, rod, shade, shape, slab, svg } from "../draw";
import { APRICOT, CINNABAR, CLOUD, GOLD, GREEN, IRON, WOOD } from "../palette";
import { BUILDINGS } from "./buildings";
import { tree } from "./parts";
import { VILLAGERS } from "./villagers";

const BOX: Box = [-30, -53, 60, 60];

const SCENERY: Record<string, string> = {
  crag: layers(
    shape("M-25 2L-17-22-9-17-1-41 11-27 15-29 25 2Z", IRON.light),
    shade("M-1-41L11-27 15-29 25 2H6L8-14Z", IRON.dark),
  ),
  tree: tree(0, 1, 1.4, GREEN.pine) + line("M-13-16v8M12-16v6M-4-7h8", CINNABAR.light, 1.8),
  river: line("M-16-20q4-4 8 0t8 0M0-8q4-4 8 0t8 0", CLOUD, 1.8),
  bridge:
    shape("M-29-4Q0-28 29-4H17Q0-17-17-4Z", APRICOT.dark) +
    rod("M-26-13Q0-33 26-13M-14-20v6M0-23v6M14-20v6", CINNABAR.light, 1.2),
  thicket: line(
    "M-14-8l-3-7m3 7v-9m0 9l3-7M10-18l-3-7m3 7v-9m0 9l3-7M6 0l-3-7m3 7v-9m0 9l3-7",
    GREEN.dark,
    1.3,
  ),
  scaffold: rod("M-22 2V-34M22 2V-34M-26-28H26M-26-12H26M-22-12L22-28", GOLD.pale, 1.4),
};

function found(drawings: Record<string, string>, id: string): string {
  const drawing = drawings[id];
  if (!drawing) throw new Error(`The village has no drawing of "${id}"`);
  return drawing;
}

export const buildingSvg = (id: string) => svg(BOX, found(BUILDINGS, id));
export const scenerySvg = (id: string) => svg(BOX, found(SCENERY, id));
export const villagerSvg = (id: string) => svg([-21, -21, 42, 42], found(VILLAGERS, id));

export const LANTERN_SVG = svg(
  [-9, -9, 18, 18],
  layers(
    line("M0-9V9", WOOD, 1.2),
    slab([-3, -7, 6, 13], GOLD.light, 1, "thin"),
    oval(0, -0.5, 6.5, 5, CINNABAR.light, "thin"),
    at(0, -0.5, oval(0, 0, 2.4, 4.4, GOLD.light, "none")),
  ),
);
