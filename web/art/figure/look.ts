// What a disciple looks like, and the colours that follow from it.

import { cycle } from "../draw";
import { APRICOT, AZURITE, CINNABAR, CLOUD, GOLD, GREEN, NAVY, PAPER, WOOD } from "../palette";

export type Element = "wood" | "fire" | "earth" | "metal" | "water";

export interface Look {
  /** 0 to 4. */
  grade: number;
  element: Element;
  hair: number;
  hair_colour: number;
  robe: number;
  /** The ids of the keepsakes worn. `loadOutfit` fetches their drawings. */
  outfit?: Partial<Record<"head" | "robe" | "back", string | null>> | null;
  /** The id of one of the sect's own people, who may wear things from packs. */
  who?: number | null;
}

export interface Cloth {
  main: string;
  shade: string;
  trim: string;
  sash: string;
}

/** A robe that is worn in place of the sect's own. The feet are at the origin. */
export interface Robe {
  /** The colours of its sleeves, of crossed legs and of the blanket. */
  cloth: Cloth;
  /** From the waist down, standing. */
  skirt: string;
  top: string;
  /** Over the shoulders, in front of the sleeves. */
  mantle?: string;
}

export interface HairColour {
  main: string;
  shine: string;
}

function dyed(main: string, shade: string, trim: string, sash: string): Cloth {
  return { main, shade, trim, sash };
}

/** Each element has a robe in its own colour, a white one trimmed with it, and a deep one. */
const CLOTHS: Record<Element, [Cloth, ...Cloth[]]> = {
  wood: [
    dyed(GREEN.slope, GREEN.pine, PAPER, CINNABAR.dark),
    dyed(CLOUD, APRICOT.light, GREEN.pine, CINNABAR.light),
    dyed(GREEN.pine, GREEN.dark, PAPER, GOLD.light),
  ],
  fire: [
    dyed(CINNABAR.light, CINNABAR.dark, PAPER, GOLD.light),
    dyed(CLOUD, APRICOT.light, CINNABAR.light, CINNABAR.dark),
    dyed("#c8473a", "#96302a", GOLD.light, PAPER),
  ],
  earth: [
    dyed("#f2b84b", "#d18f2e", PAPER, CINNABAR.dark),
    dyed("#f3dfb8", "#cfae7c", WOOD, GREEN.pine),
    dyed("#b9794f", WOOD, PAPER, GOLD.light),
  ],
  metal: [
    dyed("#b4a0dc", "#8c6cc0", PAPER, GOLD.light),
    dyed(CLOUD, "#ddd0ee", "#8c6cc0", GOLD.light),
    dyed("#8b97b3", "#566180", CLOUD, GOLD.light),
  ],
  water: [
    dyed(AZURITE.rock, AZURITE.dark, PAPER, GOLD.light),
    dyed(CLOUD, AZURITE.water, AZURITE.rock, CINNABAR.light),
    dyed("#35446e", NAVY, GOLD.light, CINNABAR.light),
  ],
};

const HAIR_COLOURS: [HairColour, ...HairColour[]] = [
  { main: "#333a56", shine: "#6673a0" },
  { main: "#6a4034", shine: "#a8705a" },
  { main: "#47343a", shine: "#86666a" },
  { main: "#96532f", shine: "#cf8a5c" },
  { main: "#4b3866", shine: "#8c73b0" },
  { main: "#2b5f58", shine: "#5fa392" },
  { main: "#8e2f3c", shine: "#cc6a6c" },
  { main: "#d9a04e", shine: "#f6d795" },
  { main: "#f6f2ea", shine: "#d5cfd0" },
  { main: "#6f93bd", shine: "#b4d0ea" },
  { main: "#dd8f9c", shine: "#f9cdd0" },
  { main: "#8d8794", shine: "#c9c4cf" },
];

/** A saved number picks from a dozen by its remainder, and picks a second thing by what is left over. */
const DOZEN = 12;

export function traitsOf(look: Look): { eyes: number; mark: number } {
  return { eyes: Math.floor(look.hair_colour / DOZEN), mark: Math.floor(look.robe / DOZEN) };
}

export function clothOf(look: Look): Cloth {
  return cycle(CLOTHS[look.element], look.robe);
}

export function hairColourOf(look: Look): HairColour {
  return cycle(HAIR_COLOURS, look.hair_colour);
}
