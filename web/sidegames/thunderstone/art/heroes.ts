// The heroes: the disciples' own figures, each with a hat and a tool. Grander dress marks each level.

import { at, disc, layers, line, oval, pair, rod, shade, shape, slab } from "../../../art/draw";
import type { Element } from "../../../art/figure/look";
import { BOOK } from "../../../art/figure/props";
import { figure, type Stance } from "../../../art/figure/rig";
import { SPARK } from "../../../art/marks";
import { APRICOT, CINNABAR, CLOUD, GOLD, GREEN, IRON, NAVY, PAPER, WOOD } from "../../../art/palette";
import { BOW, CHARM } from "./goods";
import { COIN, FLAME, LANTERN } from "./tones";

interface Hero {
  element: Element;
  hair: number;
  stance: Stance;
  hat?: string;
}

const raised = (holds: string) => ({ sleeve: "out", holds }) as const;
const DOWN = { sleeve: "down" } as const;

const STRAW_HAT = layers(
  shape("M-24-7Q-8-14 0-24Q8-14 24-7Q0-2-24-7Z", GOLD.light),
  shade("M0-24Q8-14 24-7Q16-5.4 9-4.9Z", GOLD.dark),
);
const HELMET = layers(
  shape("M0-20Q1-31 10-27Q4-26 3-19Z", CINNABAR.light),
  shape("M-17-4C-18-25 18-25 17-4Q0-9-17-4Z", IRON.light),
  line("M-16-5Q0-10 16-5M0-19V-9", GOLD.light, 2.2),
);
const LEAF_HAT = layers(
  rod("M0-18Q0-23 4-25", GREEN.pine, 1.4),
  shape("M-22-6Q-16-20 0-20T22-6Q14-9 10-5Q0-10-10-5Q-14-9-22-6Z", GREEN.lawn),
  line("M0-19L-11-9M0-19V-10M0-19L11-9", GREEN.pine),
);
const FORK = rod("M0 16V-18", WOOD, 1.6) + rod("M-5-28V-21Q0-15 5-21V-28M0-29V-18", IRON.light, 1.2);
const SPEAR = layers(
  rod("M0 17V-24", CINNABAR.dark, 1.6),
  shape("M0-38L4-28 0-23-4-28Z", PAPER),
  shape("M0-24L4-18H-4Z", CINNABAR.light, "thin"),
);
const SHIELD =
  disc(0, 0, 11, CINNABAR.dark) + disc(0, 0, 7.5, GOLD.light, "thin") + disc(0, 0, 2.6, NAVY, "none");
const BELL = layers(
  rod("M0 0V4", WOOD, 1.6),
  disc(0, 18, 2.2, CINNABAR.light),
  shape("M-8 16Q-6 13-6 8C-6 1 6 1 6 8Q6 13 8 16Z", GOLD.light),
  line("M-6 12.5H6", GOLD.dark, 1.6),
);
const DRUM = layers(
  shape("M-12-15Q-16-7-12 0Q0 4 12 0Q16-7 12-15Z", CINNABAR.light),
  line("M-9-9h.1M-3-8h.1M3-8h.1M9-9h.1", GOLD.light, 2),
  oval(0, -15, 12, 3.6, PAPER),
);
const DRUMSTICK = rod("M0 2L3-11", WOOD, 1.4) + disc(3.4, -12, 2.6, CINNABAR.light);
const PACK = layers(
  slab([-25, -44, 22, 34], APRICOT.dark, 3),
  line("M-25-34H-3M-25-22H-3", WOOD, 1.4),
  slab([-28, -50, 22, 7], GREEN.slope, 3.5),
);

const CHEFS_HAT = shape("M-12-9V-16C-22-20-14-31-7-27Q0-34 7-27C14-31 22-20 12-16V-9Q0-12-12-9Z", CLOUD);
const LADLE =
  rod("M0 8V-16", WOOD, 1.6) + oval(0, -21, 6, 6.5, IRON.light) + oval(0, -21, 3, 3.5, IRON.dark, "none");
const GOOSE = layers(
  rod("M3-2Q7-10 4-17", CLOUD, 3.4),
  shape("M-9-7Q0-3 7-5Q10 5 0 5T-9-7Z", CLOUD),
  shape("M7-20L14-17 7-15Z", CINNABAR.light, "thin"),
  disc(4.5, -18, 3.8, CLOUD) + disc(5.4, -18.6, 0.9, NAVY, "none"),
);
const WIDE_HAT =
  shape("M-26-6L-8-14-6-21H6L8-14 26-6Q0-10-26-6Z", NAVY) + line("M-8-14H8", CINNABAR.light, 2);
const SWORD = shape("M-2-4V-28L0-33 2-28V-4Z", CLOUD) + rod("M-5-4H5M0-3V5", GOLD.dark, 1.4);
const KERCHIEF = shape("M-17-4C-18-25 18-25 17-4Q0-10-17-4ZM16-8L26-13 24-3Z", IRON.dark);
const SWAG = shape("M-8-34C-22-46-36-26-27-13Q-16-6-6-16Z", GREEN.pine) + at(-21, -25, COIN, { scale: 0.8 });
const GRAPNEL = rod("M0 6V-18M-7-12Q-6-20 0-18Q6-20 7-12", IRON.light, 1.2);

const HEROES: Record<string, Hero> = {
  militia: {
    element: "earth",
    hair: 0,
    hat: STRAW_HAT,
    stance: { face: "open", left: DOWN, right: raised(FORK) },
  },
  gatewarden: {
    element: "metal",
    hair: 3,
    hat: HELMET,
    stance: { face: "keen", left: raised(at(-4, 3, SHIELD)), right: raised(SPEAR) },
  },
  fen_hunter: {
    element: "wood",
    hair: 4,
    hat: LEAF_HAT,
    stance: { face: "open", gaze: 2, left: DOWN, right: raised(at(-2, 0, BOW, { scale: 0.62 })) },
  },
  peddler: {
    element: "earth",
    hair: 3,
    stance: { face: "joy", backpack: PACK, left: DOWN, right: raised(at(2, -7, COIN, { scale: 1.4 })) },
  },
  lamplighter: {
    element: "water",
    hair: 2,
    stance: {
      face: "open",
      left: DOWN,
      right: raised(rod("M-2 6L2-24Q4-30 9-28", WOOD, 1.4) + at(9, -17, LANTERN, { scale: 0.85 })),
    },
  },
  ash_scholar: {
    element: "fire",
    hair: 5,
    stance: {
      face: "calm",
      carries: at(-2, -13, BOOK),
      left: { sleeve: "in" },
      right: raised(at(3, -11, FLAME, { scale: 0.8 })),
    },
  },
  bellringer: {
    element: "wood",
    hair: 6,
    stance: { face: "joy", left: DOWN, right: { sleeve: "up", holds: at(2, -3, BELL, { turn: -20 }) } },
  },
  drummer: {
    element: "fire",
    hair: 1,
    stance: {
      face: "effort",
      carries: DRUM,
      left: { sleeve: "up", holds: DRUMSTICK },
      right: { sleeve: "up", holds: DRUMSTICK },
    },
  },
  cook: {
    element: "fire",
    hair: 3,
    hat: CHEFS_HAT,
    stance: { face: "joy", left: DOWN, right: raised(LADLE) },
  },
  goose_herd: {
    element: "wood",
    hair: 2,
    stance: { face: "effort", left: DOWN, right: raised(at(3, -3, GOOSE)) },
  },
  lone_blade: {
    element: "water",
    hair: 4,
    hat: WIDE_HAT,
    stance: { face: "calm", left: DOWN, right: raised(at(1, 0, SWORD, { turn: 14 })) },
  },
  roof_walker: {
    element: "metal",
    hair: 3,
    hat: KERCHIEF,
    stance: { face: "keen", gaze: 2, backpack: SWAG, left: DOWN, right: raised(at(3, 0, GRAPNEL)) },
  },
  seal_keeper: {
    element: "metal",
    hair: 0,
    stance: {
      face: "keen",
      left: { sleeve: "in" },
      right: raised(at(4, -11, CHARM, { scale: 0.45, turn: 12 })),
    },
  },
};

const BANNERS = pair(rod("M6-20L24-62", WOOD, 1.2) + shape("M24-62L36-52 19-49Z", CINNABAR.light));
const GLORY = disc(0, -36, 29, GOLD.light, "none") + BANNERS + pair(at(31, -8, SPARK));
const CAPE = shape("M-7-24H7Q18-16 22-2Q0 1-22-2Q-18-16-7-24Z", CINNABAR.dark);

function drawn({ element, hair, stance, hat = "" }: Hero, level: number): string {
  const look = { grade: 0, element, hair, hair_colour: hair, robe: [1, 1, 0, 2][level] ?? 0 };
  const behind = (level > 2 ? GLORY : "") + (level > 1 ? CAPE : "");
  return at(0, 30, behind + figure(look, stance) + at(0, -35, hat), { scale: 0.95 });
}

export const HERO_PICTURES: Record<string, () => string> = Object.fromEntries(
  Object.entries(HEROES).flatMap(([family, hero]) =>
    family === "militia"
      ? [[family, () => drawn(hero, 0)]]
      : [1, 2, 3].map((level) => [`${family}_${level}`, () => drawn(hero, level)]),
  ),
);
