// The lobby's backdrop: a party on the lawn before the dungeon's mouth.

import { at, disc, layers, line, oval, pair, shade, shape, svg } from "../../../art/draw";
import { SPARK } from "../../../art/marks";
import { MOON, moonlit } from "../../../art/moonlight";
import { APRICOT, AZURITE, GOLD, GREEN, NAVY } from "../../../art/palette";
import { BLOOM, BUSH, CLOUD_BANK, PEACH_TREE, PINE, peak, TUFT } from "../../../art/scenery";
import { BOSS_PICTURES } from "./bosses";
import { HERO_PICTURES } from "./heroes";
import { MONSTER_PICTURES } from "./monsters";
import { BOLT, LANTERN } from "./tones";

const PICTURES = { ...HERO_PICTURES, ...MONSTER_PICTURES, ...BOSS_PICTURES };

function standing(id: string, x: number, y: number, scale = 1, flip = false): string {
  return at(x, y, PICTURES[id]?.() ?? "", { scale, flip });
}

const LAND = layers(
  shade(
    "M-310 220V120Q-270 30-230 110Q-190 10-140 120L130 130Q170 20 215 100Q260 30 300 130V220Z",
    "#c5d9c2",
  ),
  shade("M-310 220V170Q-240 110-180 165H160Q240 105 300 175V220Z", "#9cc5b4"),
  at(-95, 200, peak(90, 130)),
  at(100, 200, peak(90, 115)),
  at(0, 200, peak(190, 188)),
  shape("M-310 198Q0 182 300 198V330H-310Z", GREEN.lawn),
  shape("M-62 196C-70 60 70 60 62 196Z", AZURITE.dark),
  shape("M-52 196C-58 78 58 78 52 196Z", NAVY),
  shade("M-44 196H44Q50 250 110 330H-110Q-50 250-44 196Z", APRICOT.light),
  line("M-36 204H36M-38 213H38", APRICOT.dark, 1.4),
);

const GREENERY = layers(
  at(-62, 40, CLOUD_BANK, { scale: 0.7 }),
  at(-108, 212, PINE, { scale: 0.75 }),
  at(106, 208, PEACH_TREE),
  pair(at(200, 316, BUSH, { scale: 1.4 }) + at(98, 286, TUFT) + at(104, 232, BLOOM)),
  oval(0, 272, 90, 6, APRICOT.mid, "none"),
);

export function gateScene(night: boolean): string {
  const lit = (drawing: string) => (night ? moonlit(drawing) : drawing);
  return svg(
    [-305, 0, 600, 321],
    layers(
      disc(78, 42, 30, night ? MOON : GOLD.light, "none"),
      lit(LAND),
      standing("thunder_eater", 0, 154, 1.25),
      pair(at(64, 140, LANTERN) + at(40, 70, BOLT, { turn: 20 }) + at(22, 108, SPARK, { scale: 0.7 })),
      standing("brocade_moth", -72, 92, 0.5),
      standing("button_imp", 76, 190, 0.55),
      lit(GREENERY),
      standing("fen_hunter_1", -78, 240, 0.85),
      standing("lamplighter_2", -28, 245, 0.85),
      standing("gatewarden_2", 32, 245, 0.85, true),
      standing("ash_scholar_1", 82, 240, 0.85, true),
    ),
  );
}
