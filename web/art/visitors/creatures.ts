// The visitors who are animals, or things.

import { at, disc, layers, line, oval, pair, rod, shape, slab } from "../draw";
import { AZURITE, BLUSH, CLOUD, GOLD, GREEN, INK, IRON, NAVY, PAPER, PETAL, WOOD } from "../palette";
import {
  BLUE,
  beast,
  bird,
  eye,
  face,
  fish,
  GREY,
  JADE,
  ORANGE,
  puff,
  RED,
  SILVER,
  STRAW,
  star,
  TAN,
  VIOLET,
  YELLOW,
} from "./parts";

const longEar = (fur: string) => oval(5, -38, 3.4, 9, fur) + oval(5, -38, 1.4, 6, PETAL, "none");
const floppyEar = (fur: string) => shape("M7-31Q17-32 16-19Q10-20 7-31Z", fur);
const curledTail = (fur: string) => rod("M8-5Q20-5 18-15Q16-20 13-16", fur, 2.6);

/** A ring of curls behind the head. */
function mane(colour: string): string {
  const angles = Array.from({ length: 10 }, (_, index) => (index * Math.PI) / 5);
  return layers(
    ...angles.map((angle) =>
      disc(Math.round(13 * Math.cos(angle)), Math.round(11 * Math.sin(angle)) - 24, 4.4, colour),
    ),
  );
}

export const CREATURES: Record<string, string> = {
  crane: layers(
    bird({
      body: CLOUD,
      wing: CLOUD,
      tail: INK,
      beak: GOLD.dark,
      neck: 20,
      legs: 13,
      head: shape("M-3-5Q0-8 4-4Z", RED, "thin") + line("M1 7V13", INK, 4.4),
    }),
    line("M-5-27L4-17", WOOD, 1.4),
    slab([0, -19, 11, 8], GREEN.pine, 2, "thin") + slab([2, -22, 7, 4], PAPER, 0, "thin"),
  ),
  carp: fish(
    ORANGE,
    disc(0, -34, 2.6, BLUSH, "thin") + rod("M-7-33.4L4-27", CLOUD, 1.6) + line("M-12-29q-5 1-5 5"),
  ),

  goose: bird({
    body: CLOUD,
    wing: SILVER,
    beak: ORANGE,
    neck: 19,
    legs: 3,
    head: disc(-4, -3.6, 2, ORANGE, "thin") + line("M-3-2L1-4", INK, 1.3),
  }),
  hare: beast({
    fur: TAN,
    ear: longEar(TAN),
    eyes: "wide",
    front: at(16, -36, star(YELLOW), { scale: 0.6 }) + disc(0, -32, 2.4, BLUSH, "thin"),
  }),
  snail: layers(
    line("M-14-19L-17-27M-9-19L-7-27", INK, 1.4),
    shape("M-18-13Q-18-21-11-21T-5-12V-6L20-2Q18 0 10 0H-10Q-18 0-18-13Z", STRAW),
    disc(5, -14, 11.5, ORANGE),
    line("M5-14a2 2 0 0 1 4 0a4.5 4.5 0 0 1-9 0a7 7 0 0 1 13-3", WOOD, 1.3),
    face(-11.5, -14, "stern", 0.55),
  ),
  well_frog: layers(
    oval(0, -18, 12, 9, JADE),
    pair(disc(6, -26, 4.4, JADE) + disc(6, -26, 2.6, CLOUD, "none") + eye(6, -27)),
    oval(0, -18, 2, 2.4, INK, "none"),
    slab([-15, -12, 30, 12], GREY, 2),
    line("M-15-6H15M-5-12V-6M6-12V-6M0-6V0", IRON.dark),
    pair(oval(9, -12, 3.4, 2, JADE, "thin")),
  ),
  bookworm: layers(
    disc(6, -12, 5, JADE),
    disc(2, -18, 5.4, JADE),
    disc(-2, -28, 9, JADE),
    face(-2, -28, "wide", 0.8),
    slab([-16, -9, 32, 9], BLUE, 1),
    slab([-13, -6.5, 29, 4], PAPER, 0, "none"),
  ),
  old_dog: beast({
    fur: YELLOW,
    ear: floppyEar(GOLD.dark),
    tail: curledTail(YELLOW),
    eyes: "worried",
    front: oval(-2, -15, 8, 2.8, STRAW, "thin") + line("M-6-17l2 4M-1-17l2 4", WOOD),
  }),

  peach_monkey: beast({
    fur: TAN,
    belly: PETAL,
    ear: disc(13, -23, 4.2, PETAL),
    eyes: "shut",
    tail: curledTail(TAN) + shape("M-15-16Q-6-9-14-4Q-24-7-15-16Z", BLUSH),
    front: line("M-2-33l1-4M1-33l2-4", INK, 1.3),
  }),
  fox_student: beast({
    fur: ORANGE,
    ear: shape("M3-31L11-41 12-27Z", ORANGE),
    eyes: "glad",
    tail: shape("M7-3Q25-3 21-26Q9-19 7-3Z", ORANGE) + shape("M21-26Q15-22 13-18L21-16Z", CLOUD, "none"),
    front: shape("M-5-31L-4-39H4L5-31Z", NAVY) + shape("M-9-13H9L10-4H-10Z", BLUE, "thin"),
  }),
  sword_spirit: layers(
    rod("M0-45Q10-47 12-37", RED, 1.6),
    rod("M0-45V-35", WOOD, 3.4),
    shape("M-7-33H7V-9L0 0-7-9Z", AZURITE.water),
    slab([-12, -36, 24, 4], YELLOW, 2),
    face(0, -25, "stern", 0.6),
    oval(1, -13, 2.4, 4, TAN, "none"),
  ),
  ascended_hen:
    at(
      0,
      -7,
      bird({
        body: TAN,
        wing: WOOD,
        beak: YELLOW,
        legs: 2,
        head: shape("M-4-5Q-4-10-1-8Q1-12 3-7Q7-8 4-3Z", RED, "thin") + oval(-4, 5, 1.4, 2.2, RED, "none"),
      }),
    ) + at(1, -4, puff(CLOUD), { scale: 1.5 }),

  moon_rabbit: beast({
    fur: CLOUD,
    ear: longEar(CLOUD),
    eyes: "worried",
    tail: disc(11, -5, 3.4, CLOUD),
    front: rod("M-15-6L-18-21", TAN, 2.6) + shape("M-22-8H-8L-10 0H-20Z", JADE),
  }),
  dream_tapir: beast({
    fur: VIOLET,
    ear: disc(9, -32, 3.6, IRON.dark),
    eyes: "shut",
    front: rod("M0-21Q-1-13-8-14", VIOLET, 3.6) + at(-15, -38, puff(PETAL), { scale: 0.9 }),
  }),
  nian_beast: beast({
    fur: RED,
    belly: STRAW,
    ear: "",
    tail: curledTail(RED) + mane(YELLOW),
    eyes: "worried",
    front: shape("M-3-32L0-45 3-32Z", PAPER, "thin"),
  }),
  stone_lion_cub: beast({
    fur: SILVER,
    belly: SILVER,
    ear: "",
    tail: mane(GREY),
    eyes: "glad",
    front: line("M-7-13Q0-9 7-13", RED, 2) + disc(0, -9, 2.4, YELLOW, "thin"),
  }),

  magpie: bird({
    body: NAVY,
    wing: CLOUD,
    tail: BLUE,
    beak: GREY,
    head: slab([-4, -8, 9, 3.4], PAPER, 1, "thin"),
  }),
  shooting_star: layers(
    line("M8-24L20-42M12-19L23-32M2-28L11-44", GOLD.dark, 2),
    at(-2, -16, star(YELLOW), { scale: 2.3 }),
    face(-2, -15, "worried", 0.7),
  ),
  sun_crow: layers(
    disc(0, -22, 19, ORANGE),
    disc(0, -22, 14, YELLOW, "none"),
    line("M10-7V0h-3", INK, 1.5),
    bird({ body: NAVY, wing: IRON.dark, beak: RED }),
  ),
  jingwei: bird({
    body: IRON.dark,
    wing: BLUE,
    tail: RED,
    beak: CLOUD,
    head: rod("M1-5L5-11", RED, 1.4) + disc(-13, 3, 3, GREY, "thin"),
  }),
  old_turtle: layers(
    shape("M-4-12V-38Q4-46 12-38V-12Z", SILVER),
    line("M1-35V-19M7-35V-23", IRON.dark, 1.4),
    pair(oval(9, -2, 4, 2.6, JADE)),
    shape("M-11-3Q-10-16 4-16T19-3Z", GREEN.pine),
    line("M-2-4L0-11H8L10-4", GREEN.dark, 1.2),
    oval(-15, -11, 7, 6, JADE),
    face(-15, -11.5, "shut", 0.55),
  ),
  sky_dog: beast({
    fur: IRON.dark,
    belly: GREY,
    ear: shape("M4-31L10-40 12-27Z", NAVY),
    tail: curledTail(IRON.dark),
    eyes: "wide",
    front: disc(0, -13, 7, STRAW) + disc(2, -12, 1.6, YELLOW, "none") + disc(-3, -15, 1, YELLOW, "none"),
  }),

  butterfly: layers(
    pair(
      oval(9, -14, 7, 7, VIOLET) +
        shape("M1-24Q10-44 21-37Q24-22 1-20Z", AZURITE.water) +
        disc(14, -31, 3, YELLOW, "thin") +
        line("M1-33Q2-40 6-42", INK, 1.2),
    ),
    oval(0, -18, 3, 9, NAVY),
    disc(0, -29, 5.6, PAPER),
    face(0, -29.5, "worried", 0.5),
  ),
  hundun: layers(
    pair(shape("M10-26Q16-42 23-35Q22-26 10-26Z", CLOUD) + shape("M13-19Q24-27 24-18Q20-13 13-19Z", CLOUD)),
    pair(rod("M3-6V-1M8-7V-1M12-9L13-3", ORANGE, 2)),
    oval(0, -19, 16, 14, YELLOW),
    pair(oval(8, -16, 3, 2, BLUSH, "none")),
  ),
  useless_tree: layers(
    shape("M-12 0Q-5-6-9-15Q-11-24-5-32H7Q4-24 9-17Q6-6 13 0Z", TAN),
    at(-10, -34, puff(GREEN.pine), { scale: 1.6 }),
    at(11, -34, puff(GREEN.pine), { scale: 1.5 }),
    at(0, -39, puff(JADE), { scale: 1.9 }),
    face(0, -17, "glad", 0.7),
  ),
  great_roc: layers(
    ...[0, 5, 10].map((step) =>
      shape(`M${-2 + step}-16L${4 + step}-44L${12 + step}-16Z`, step === 5 ? AZURITE.water : AZURITE.dark),
    ),
    rod("M-16 1H14", WOOD, 1.2),
    bird({ body: BLUE, wing: AZURITE.dark, beak: YELLOW, head: shape("M0-5L8-10 5-2Z", YELLOW, "thin") }),
  ),
  happy_fish: fish(AZURITE.water, disc(-17, -37, 2, CLOUD, "thin") + disc(-13, -43, 2.8, CLOUD, "thin")),
};
