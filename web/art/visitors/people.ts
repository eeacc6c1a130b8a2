// The visitors who are people, or look like them.

import { at, disc, layers, line, oval, pair, rod, shape, slab } from "../draw";
import { AZURITE, BLUSH, CLOUD, GOLD, GREEN, INK, IRON, NAVY, PAPER, PETAL, SKIN, WOOD } from "../palette";
import {
  BLUE,
  book,
  bowl,
  GREY,
  gourd,
  hammer,
  JADE,
  ORANGE,
  type Person,
  pole,
  puff,
  RED,
  SILVER,
  STRAW,
  star,
  TAN,
  VIOLET,
  YELLOW,
} from "./parts";

const AXE = pole(shape("M1-1L-7-4Q-9 1-7 6L1 3Z", SILVER, "thin"));
const SWORD = shape("M-1.6-3V-22L0-25 1.6-22V-3Z", SILVER, "thin") + rod("M-4-3H4M0-3V3", YELLOW, 1.4);
const CUP = shape("M-4-6H4L2.4 0H-2.4Z", CLOUD, "thin");
const SHEET = slab([-8, -12, 12, 14], CLOUD, 0, "thin");
const PACK = slab([7, -32, 14, 26], TAN, 2) + line("M8-23H20M8-14H20", WOOD, 1.2);
const OLD = { hair: SILVER, beard: "long" } as const;

function mount(hide: string, ears: string): string {
  return layers(
    oval(9, -9, 13, 8, hide),
    rod("M18-5V-1", hide, 3),
    at(17, -20, ears + oval(0, 0, 6, 7, hide)),
    disc(15, -21, 1, INK, "none") + disc(19.5, -21, 1, INK, "none") + oval(17, -15.5, 4, 2.4, PETAL, "none"),
  );
}

export const PEOPLE: Record<string, Person> = {
  pedlar: {
    robe: ORANGE,
    hat: "straw",
    eyes: "glad",
    beard: "whiskers",
    behind: PACK + disc(17, -35, 3.4, JADE, "thin"),
    holds:
      rod("M0 2V-8", WOOD, 1.2) +
      line("M-8-9L7-15") +
      disc(0, -12, 4.8, RED, "thin") +
      disc(0, -12, 2.8, PAPER, "none"),
  },
  lost_child: {
    robe: JADE,
    hat: "buns",
    child: true,
    behind: at(13, -16, slab([-2.5, -12, 5, 22], PAPER, 2), { turn: 25 }),
    holds:
      shape("M-5 4V-4L-2.4-7V-11H.4V-7L3-4V4Z", IRON.dark, "thin") + slab([-4, -2.5, 6, 4], RED, 0, "none"),
  },
  granny_meng: {
    robe: VIOLET,
    hat: "pinned",
    hair: SILVER,
    eyes: "glad",
    behind: rod("M12-8L19-30", WOOD, 1.4) + oval(20, -33, 3.4, 4, GREY),
    holds: bowl(JADE) + line("M-2-9q-2-2 0-4t0-4", GREY, 1.2),
  },
  inspector: {
    robe: AZURITE.dark,
    hat: "official",
    eyes: "stern",
    beard: "whiskers",
    holds: SHEET + line("M-5-9h6M-5-6h6") + slab([-6, -3.5, 4, 4], RED, 0, "none"),
  },

  woodcutter: {
    robe: TAN,
    hat: "band",
    eyes: "wide",
    ...OLD,
    holds: shape("M2-2L-6-6Q-9 0-6 5L2 2Z", GREY, "thin"),
  },
  failed_scholar: { robe: AZURITE.water, hat: "scholar", eyes: "worried", holds: book(BLUE), behind: PACK },
  tofu_seller: { robe: PETAL, hat: "scarf", eyes: "stern", holds: bowl(CLOUD) },
  fortune_teller: {
    robe: GREY,
    hat: "scholar",
    eyes: "shut",
    beard: "whiskers",
    holds: pole(
      slab([-7, -4, 9, 18], PAPER, 0, "thin") + line("M-5 0h5M-5 4h1.6m1.8 0h1.6M-5 8h5", INK, 1.3),
    ),
  },
  tinker: {
    robe: IRON.dark,
    hat: "band",
    beard: "bushy",
    holds: hammer(GREY),
    behind: disc(11, -15, 10, NAVY),
  },
  cowherd: {
    robe: STRAW,
    hat: "straw",
    eyes: "worried",
    child: true,
    holds: rod("M2 0Q-8-2-6 6Q-2 10-7 10", TAN, 1.2),
  },
  lost_monk: { robe: ORANGE, hat: "bare", hair: SKIN, eyes: "shut", holds: bowl(AZURITE.dark) },
  ore_dealer: {
    robe: WOOD,
    hat: "scarf",
    beard: "whiskers",
    behind: PACK,
    holds: shape("M-7 1L-6-6 0-9 4-4 3 1Z", GREY, "thin"),
  },
  matchmaker: {
    robe: RED,
    hat: "pinned",
    eyes: "glad",
    holds: rod("M0 2V-4", WOOD, 1) + disc(-1, -9, 6, PETAL, "thin") + disc(-1, -9, 2, RED, "none"),
  },
  carpenter: {
    robe: BLUE,
    hat: "knot",
    hair: SILVER,
    beard: "bushy",
    eyes: "stern",
    holds: rod("M0 3V-14H-7", STRAW, 2.2),
  },
  storyteller: {
    robe: GREEN.pine,
    hat: "scholar",
    eyes: "wide",
    holds: shape("M0 0L-9-8Q-2-15 6-10Z", PAPER, "thin") + line("M0 0L-4-11M0 0L1-11", TAN),
  },
  fisherman: {
    robe: GREEN.dark,
    hat: "straw",
    eyes: "shut",
    ...OLD,
    holds: rod("M2 4L-3-34", WOOD, 1.2) + line("M-3-34L-7-30V-8"),
  },
  geomancer: {
    robe: YELLOW,
    hat: "knot",
    eyes: "wide",
    beard: "whiskers",
    holds: disc(-1, -4, 6.4, RED, "thin") + disc(-1, -4, 4, STRAW, "none") + line("M-3-1L1-7", INK, 1.3),
  },
  runaway_bride: {
    robe: RED,
    hat: "veil",
    holds: disc(-1, 2, 5.4, BLUE, "thin") + shape("M-1-3l-4-4h8Z", BLUE, "thin"),
  },
  quack: { robe: JADE, hat: "scarf", eyes: "glad", beard: "whiskers", holds: gourd(ORANGE) },
  mountain_mover: { robe: TAN, hat: "bare", ...OLD, holds: pole(shape("M-4 2V-5L0-9 4-5V2Z", GREY, "thin")) },
  small_bandit: {
    robe: NAVY,
    hat: "band",
    eyes: "worried",
    child: true,
    holds: shape("M-1 2V-16Q-8-12-6-2Z", TAN, "thin"),
  },
  paper_maker: {
    robe: AZURITE.water,
    hat: "scarf",
    hair: SILVER,
    eyes: "shut",
    holds: at(2, 2, SHEET) + SHEET,
  },
  swordsman: {
    robe: CLOUD,
    hat: "knot",
    eyes: "stern",
    holds: SWORD,
    behind: shape("M4-19Q20-20 21-3L8-5Z", NAVY),
  },
  worried_man: {
    robe: GREY,
    hat: "knot",
    eyes: "worried",
    holds: rod("M0 2V-30", WOOD, 1.2) + shape("M-8-30Q4-46 22-36Z", AZURITE.water),
  },
  someones_mother: {
    robe: BLUSH,
    hat: "pinned",
    eyes: "worried",
    behind: disc(13, -16, 8, BLUE),
    holds:
      line("M-6-1Q-1-12 4-1", WOOD, 1.4) +
      disc(-1, -2, 3, ORANGE, "thin") +
      shape("M-7-1H5L3 6H-5Z", TAN, "thin"),
  },
  night_watchman: {
    robe: NAVY,
    hat: "scarf",
    eyes: "wide",
    holds: line("M-1-4V0") + oval(-1, 4, 5, 5.6, RED, "thin") + line("M-1 0V8", YELLOW, 1.6),
  },

  cloud_herd: {
    robe: AZURITE.water,
    hat: "straw",
    holds: pole(rod("M0 0Q0-7-4-7T-7-2", WOOD, 1.6)),
    behind: at(16, -6, puff(GREY)) + at(17, -20, puff(CLOUD)),
  },
  drunk_poet: {
    robe: CLOUD,
    hat: "scholar",
    eyes: "glad",
    beard: "long",
    skin: PETAL,
    holds: CUP,
    behind: at(17, -6, gourd(TAN)),
  },
  new_immortal: { robe: PAPER, hat: "halo", eyes: "wide", ...OLD, holds: at(0, 8, puff(CLOUD)) },
  jade_carver: {
    robe: GREY,
    hat: "band",
    eyes: "shut",
    holds: oval(-1, -2, 3.4, 5, CLOUD, "thin") + at(-1, -8, puff(JADE), { scale: 0.8 }),
  },
  wind_auntie: {
    robe: JADE,
    hat: "pinned",
    hair: SILVER,
    behind: oval(12, -22, 11, 14, STRAW),
    holds: line("M2-4H-5a3 3 0 1 1 3-3M2 0H-7", BLUE, 1.4),
  },
  array_surveyor: {
    robe: VIOLET,
    hat: "knot",
    eyes: "worried",
    beard: "bushy",
    holds: SHEET + line("M-6 0V-10H2V-2H-3V-7H-1"),
  },
  ginseng_child: {
    robe: STRAW,
    skin: STRAW,
    hair: STRAW,
    hat: "sprig",
    eyes: "worried",
    child: true,
    holds: line("M0 0q-5 2-6 7M0 0q-5-2-7 1", TAN, 1.3),
  },
  donkey_rider: {
    robe: BLUE,
    hat: "knot",
    eyes: "glad",
    ...OLD,
    behind: mount(GREY, pair(oval(3, -9, 2, 6, GREY))),
    holds: slab([-3, -14, 5, 18], JADE, 2, "thin"),
  },

  kitchen_god: {
    robe: RED,
    hat: "official",
    eyes: "glad",
    beard: "bushy",
    holds: rod("M0 2V-8", PAPER, 1) + disc(0, -11, 4.4, GOLD.dark, "thin"),
  },
  door_god: {
    robe: GREEN.pine,
    hat: "helmet",
    skin: BLUSH,
    eyes: "worried",
    beard: "bushy",
    holds: pole(shape("M-2 0Q-7-8 1-14L2 0Z", SILVER, "thin")),
  },
  thunder_clerk: {
    robe: VIOLET,
    hat: "official",
    eyes: "wide",
    child: true,
    holds: shape("M2-18L-7-6H-2L-5 4 5-9H0Z", YELLOW, "thin"),
  },
  earth_god: {
    robe: GOLD.dark,
    hat: "scarf",
    eyes: "glad",
    ...OLD,
    child: true,
    holds: pole(disc(0, -2, 3.6, WOOD, "thin")),
  },
  wealth_god: {
    robe: RED,
    hat: "crown",
    eyes: "worried",
    beard: "long",
    holds: disc(-1, -6, 3.4, YELLOW, "thin") + shape("M-9-7Q-1-2 7-7L3 1H-5Z", YELLOW, "thin"),
  },
  red_thread: {
    robe: PETAL,
    hat: "knot",
    eyes: "worried",
    ...OLD,
    holds: line("M0 0Q14 12 26 2T18-8", RED, 1.1) + disc(-1, -2, 5, RED, "thin"),
  },
  dragon_prince: {
    robe: BLUE,
    hat: "horns",
    hair: AZURITE.dark,
    eyes: "worried",
    child: true,
    behind: shape("M8-4Q22-3 21-19Q16-9 8-11Z", JADE),
    holds: at(-2, -14, puff(GREY)),
  },
  wood_chopper: { robe: YELLOW, hat: "knot", beard: "bushy", holds: AXE },

  sun_chaser: {
    robe: ORANGE,
    hat: "band",
    skin: TAN,
    eyes: "wide",
    holds: pole(disc(-3, -2, 3, PETAL, "thin") + disc(2, -4, 2.6, PETAL, "thin")),
  },
  star_ferryman: {
    robe: NAVY,
    hat: "straw",
    beard: "whiskers",
    holds: pole(star(YELLOW)),
    behind: shape("M-22-7Q0-1 22-7L15 2H-15Z", WOOD),
  },
  sky_mender: {
    robe: ORANGE,
    hat: "scarf",
    eyes: "worried",
    holds: disc(-4, -1, 3, RED, "thin") + disc(1, -2, 3, BLUE, "thin") + disc(-2, -6, 3, YELLOW, "thin"),
  },
  pill_boy: {
    robe: YELLOW,
    hat: "buns",
    eyes: "wide",
    child: true,
    holds: shape("M0 2Q-11-8-3-18Q7-12 0 2Z", JADE, "thin") + line("M0 2L-3-15"),
  },
  weaver: {
    robe: PETAL,
    hat: "pinned",
    behind: rod("M-12-20Q0-52 17-28T16-2", JADE, 2.4),
    holds: at(-1, -3, oval(0, 0, 2.6, 8, TAN, "thin"), { turn: -30 }),
  },
  far_seer: {
    robe: GREEN.pine,
    hat: "horns",
    skin: AZURITE.water,
    eyes: "wide",
    holds: at(4, -22, oval(0, 0, 5, 1.8, AZURITE.water, "thin")),
  },

  ox_rider: {
    robe: PAPER,
    hat: "bare",
    eyes: "shut",
    ...OLD,
    behind: mount(GREEN.pine, pair(rod("M3-5Q8-7 6-12", PAPER, 1.4))),
    holds: book(TAN),
  },
  cook_ding: {
    robe: CLOUD,
    hat: "scarf",
    eyes: "shut",
    beard: "whiskers",
    holds: rod("M1 3V-4", WOOD, 1.6) + slab([-7, -17, 9, 13], SILVER, 1, "thin"),
  },
  yesterday: {
    robe: SILVER,
    skin: PAPER,
    hair: GREY,
    hat: "bare",
    eyes: "shut",
    holds: SHEET + slab([-8, -12, 12, 4], RED, 0, "none") + line("M-5-6l6 6m0-6l-6 6", INK, 1.2),
  },
  go_player: {
    robe: GREEN.dark,
    hat: "knot",
    ...OLD,
    holds:
      slab([-8, -10, 12, 12], STRAW, 0, "thin") +
      disc(-5, -7, 1.8, INK, "none") +
      disc(0, -3, 1.6, CLOUD, "thin"),
  },
  own_shadow: {
    robe: IRON.dark,
    skin: IRON.dark,
    hair: NAVY,
    hat: "knot",
    eyes: "wide",
    holds: "",
    behind: oval(6, 0, 16, 3, NAVY, "none"),
  },
  pangu: {
    robe: JADE,
    skin: TAN,
    hat: "bare",
    beard: "bushy",
    eyes: "worried",
    holds: "",
    behind: pair(rod("M11-15Q18-26 16-44", TAN, 3.4)) + slab([-22, -50, 44, 6], AZURITE.water, 3),
  },
  young_founder: {
    robe: BLUE,
    hat: "knot",
    holds: shape("M-9 0L-3-12 0-7 2-9 6 0Z", JADE, "thin") + shape("M-9 0H6L-1 5Z", TAN, "thin"),
  },
};
