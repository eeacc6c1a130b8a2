// The picture of each built-in Thunderstone card, by its id.

import { svg } from "../../../art/draw";
import { BOSS_PICTURES } from "./bosses";
import { GOODS_PICTURES } from "./goods";
import { HERO_PICTURES } from "./heroes";
import { MONSTER_PICTURES } from "./monsters";
import { STORY_BOSS_PICTURES } from "./story_bosses";
import { STORY_GOODS_PICTURES } from "./story_goods";
import { STORY_MONSTER_PICTURES } from "./story_monsters";

export { EXIT, signSvg } from "./signs";

const PICTURES = {
  ...HERO_PICTURES,
  ...GOODS_PICTURES,
  ...MONSTER_PICTURES,
  ...BOSS_PICTURES,
  ...STORY_GOODS_PICTURES,
  ...STORY_MONSTER_PICTURES,
  ...STORY_BOSS_PICTURES,
};

export const PICTURE_IDS = Object.keys(PICTURES);

export function cardSvg(id: string): string {
  const draw = PICTURES[id];
  if (!draw) throw new Error(`No drawing of the card "${id}"`);
  return svg([-38, -35, 76, 68], draw());
}
