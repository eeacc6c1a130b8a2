// The kit from which visitors are drawn. Feet are at the origin, and a person's head is centred at (0, -28).

import { at, disc, layers, line, oval, pair, rod, shade, shape, slab } from "../draw";
import { AZURITE, BLUSH, CINNABAR, CLOUD, GOLD, GREEN, INK, IRON, NAVY, SKIN, WOOD } from "../palette";

export const RED = CINNABAR.light;
export const BLUE = AZURITE.rock;
export const JADE = GREEN.slope;
export const YELLOW = GOLD.light;
export const STRAW = GOLD.pale;
export const GREY = IRON.light;
export const SILVER = "#e4e2dc";
export const VIOLET = "#a98be0";
export const ORANGE = "#f9a04f";
export const TAN = "#cf9a6c";

const EYES = {
  open: pair(oval(5, 0, 1.5, 2, INK, "none") + disc(5.4, -0.8, 0.6, CLOUD, "none")),
  shut: pair(line("M3 0q2 1.8 4 0", INK, 1.2)),
  glad: pair(line("M3 .8q2-2.8 4 0", INK, 1.2)),
  worried: pair(disc(5, 0.4, 1.4, INK, "none") + line("M2.8-4l4 1.6")),
  stern: pair(disc(5, 0.4, 1.4, INK, "none") + line("M2.6-2.2l4.6-1.8", INK, 1.3)),
  wide: pair(disc(5, 0, 2.8, CLOUD, "thin") + disc(5, 0, 1.1, INK, "none")),
};
export type Eyes = keyof typeof EYES;

/** Two eyes, cheeks and a mouth, with the eyes at (x, y). */
export function face(x: number, y: number, eyes: Eyes = "open", scale = 1): string {
  const mouth = line(eyes === "worried" || eyes === "stern" ? "M-1.4 4.4h2.8" : "M-1.6 3.6q1.6 1.6 3.2 0");
  return at(x, y, pair(oval(8.2, 3.4, 2.2, 1.4, BLUSH, "none")) + EYES[eyes] + mouth, { scale });
}

export function eye(x: number, y: number): string {
  return disc(x, y, 1.3, INK, "none");
}

/** Each takes the colour of the hair. */
export const HATS = {
  knot: (hair: string) => disc(0, -42, 4.2, hair) + slab([-3.5, -40, 7, 2], RED, 1, "thin"),
  buns: (hair: string) => pair(disc(10, -38, 4.4, hair)),
  pinned: (hair: string) => rod("M-10-44L10-41", YELLOW, 1.2) + oval(0, -41.5, 6, 4.4, hair),
  straw: () => shape("M-19-33L0-47 19-33Q0-29-19-33Z", STRAW) + line("M-7-33L0-46 7-33", TAN),
  scholar: () => pair(rod("M8-38Q15-36 15-27", NAVY, 1.6)) + shape("M-10-35L-8-46H8L10-35Z", NAVY),
  official: () =>
    pair(oval(16, -38, 6, 2.2, NAVY)) + shape("M-11-34Q-11-41-6-41Q-6-48 0-48T6-41Q11-41 11-34Z", NAVY),
  scarf: () => shape("M10-36l8-4-1 8Z", BLUE) + shape("M-13-30Q-13-42 0-42T13-30Q0-37-13-30Z", BLUE),
  band: () =>
    shape("M11-34l8-3-2 7Z", RED, "thin") + shape("M-12-35Q0-38 12-35V-32Q0-35-12-32Z", RED, "thin"),
  crown: () => shape("M-9-36L-11-46-5-42 0-49 5-42 11-46 9-36Z", YELLOW) + disc(0, -40, 1.6, RED, "none"),
  helmet: () => rod("M0-42V-48", RED, 3) + shape("M-14-26Q-15-43 0-43T14-26L10-33H-10Z", YELLOW),
  veil: () => shape("M-16-22Q-16-43 0-43T16-22L11-33H-11Z", RED) + line("M-11-33H11", YELLOW, 1.6),
  horns: () => pair(rod("M6-38L9-47M8-43L13-44", YELLOW, 2)),
  halo: () => `<ellipse cy="-45" rx="9" ry="2.6" fill="none" stroke="${GOLD.dark}" stroke-width="2"/>`,
  sprig: () => pair(shape("M0-38Q2-48 10-46Q8-39 0-38Z", JADE, "thin")) + disc(0, -45, 2.2, RED, "thin"),
  bare: () => "",
};

const BEARDS = {
  long: (hair: string) => shape("M-6-22Q0-24 6-22Q6-12 0-7Q-6-12-6-22Z", hair, "thin"),
  bushy: (hair: string) => shape("M-11-24Q0-19 11-24Q10-13 0-13T-11-24Z", hair, "thin"),
  whiskers: (hair: string) => pair(line("M.8-23.6Q5-24.6 7-20", hair, 1.5)),
};

export interface Person {
  robe: string;
  hat: keyof typeof HATS;
  /** In the hand on the side that faces the island. */
  holds: string;
  hair?: string;
  skin?: string;
  eyes?: Eyes;
  beard?: keyof typeof BEARDS;
  behind?: string;
  child?: boolean;
}

export function person(who: Person): string {
  const { robe, hat, holds, hair = INK, skin = SKIN, eyes, beard, behind = "", child } = who;
  const figure = layers(
    behind,
    pair(oval(4.5, -1, 3.6, 2, NAVY)),
    shape("M-7-19H7L11-3Q0 0-11-3Z", robe),
    line("M-4-18L1-12M4-18L-2-11", CLOUD, 1.5),
    line("M-8.4-9H8.4", INK, 1.6),
    pair(shape("M6-18Q13-16 14-9Q10-7 8-10Z", robe)),
    oval(0, -28, 12.5, 11, skin),
    shade("M-12.5-27Q-14-39.5 0-39.5T12.5-27Q9-33 0-34Q-9-33-12.5-27Z", hair),
    face(0, -27.5, eyes),
    beard ? BEARDS[beard](hair) : "",
    HATS[hat](hair),
    at(-16, -10, holds),
    disc(-13.5, -9.5, 2.2, skin, "thin"),
  );
  return child ? at(0, 0, figure, { scale: 0.84 }) : figure;
}

/** A long handle with something on its end, to be held. */
export function pole(top: string): string {
  return rod("M0 9V-22", WOOD, 1.6) + at(0, -22, top);
}

export function bowl(filling: string): string {
  return oval(0, -4, 5.4, 2.6, filling, "thin") + shape("M-6.5-4H6.5Q6 2 0 2T-6.5-4Z", AZURITE.water, "thin");
}

export function book(cover: string): string {
  return slab([-6, -10, 10, 13], cover, 1, "thin") + slab([-4, -8, 2.6, 7], CLOUD, 0, "none");
}

export function hammer(head: string): string {
  return rod("M1 3L-2-10", WOOD, 1.6) + at(-2, -11, slab([-5, -3, 10, 6], head, 1, "thin"), { turn: -12 });
}

export function gourd(colour: string): string {
  return disc(-1, -7, 3, colour, "thin") + disc(-1, 0, 4.8, colour, "thin") + line("M-3.4-4.4h4.8", RED, 1.4);
}

export function puff(colour: string): string {
  return shape("M-7 3A3.6 3.6 0 0 1-6-4A5 5 0 0 1 4-5A4 4 0 0 1 7 3Z", colour, "thin");
}

export function star(colour: string): string {
  return shape("M0-7L2.2-2.4 7-2 3.4 1.4 4.4 6.4 0 4-4.4 6.4-3.4 1.4-7-2-2.2-2.4Z", colour, "thin");
}

export interface Beast {
  fur: string;
  /** One ear, on the right. It is mirrored. */
  ear: string;
  tail?: string;
  belly?: string;
  eyes?: Eyes;
  /** Drawn over everything else. */
  front?: string;
}

/** An animal that sits facing the player, with its head centred at (0, -23). */
export function beast({ fur, ear, tail = "", belly = CLOUD, eyes, front = "" }: Beast): string {
  return layers(
    tail,
    oval(0, -9, 10, 9, fur),
    oval(0, -7, 5.4, 6, belly, "none"),
    pair(oval(6.5, -1.4, 4, 2.4, fur)),
    pair(ear),
    oval(0, -23, 12, 10, fur),
    oval(0, -19, 5, 3.8, belly, "none"),
    face(0, -23.4, eyes),
    oval(0, -21.4, 1.5, 1, INK, "none"),
    front,
  );
}

export interface Bird {
  body: string;
  wing: string;
  beak: string;
  /** How far the head is above the body. */
  neck?: number;
  legs?: number;
  /** Drawn around the centre of the head. */
  head?: string;
  tail?: string;
}

/** A bird in profile, facing the island. */
export function bird({ body, wing, beak, neck = 9, legs = 5, head = "", tail = wing }: Bird): string {
  const upper = layers(
    shape("M9-4L21-9 19-1 10 4Z", tail),
    rod(`M-6-2V${-neck}`, body, 4.4),
    oval(2, 0, 11.5, 8, body),
    line(`M-6-2V${-neck}`, body, 4.4),
    shape("M-2-3Q6-7 13-1Q5 7-2-3Z", wing, "thin"),
    at(-7, -neck, shape("M-4-2L-12 1-4 3Z", beak, "thin") + disc(0, 0, 5.6, body)),
    at(-7, -neck, disc(-1.6, -0.4, 2, CLOUD, "none") + eye(-1.8, -0.4) + head),
  );
  return line(`M-1 ${-legs - 2}V0h-3M5 ${-legs - 2}V0h-3`, INK, 1.5) + at(0, -legs - 7, upper);
}

/** A fish that looks out of a bucket. */
export function fish(scales: string, head = ""): string {
  return layers(
    shape("M8-14L12-27 15-21 21-21Z", scales),
    shape("M-12-12Q-15-32-4-35Q7-30 6-12Z", scales),
    line("M-8-18q2 2.4 4 0q2 2.4 4 0M-11-23Q-3-19 4-24", CLOUD, 1.1),
    disc(-5, -28, 2.6, CLOUD, "thin") + eye(-5.4, -28),
    oval(-10.5, -31, 1.6, 2.2, BLUSH, "thin"),
    head,
    shape("M-15-14H15L12 0H-12Z", TAN),
    line("M-14-10H14M-13-4H13", WOOD, 1.4),
  );
}
