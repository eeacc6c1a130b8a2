// The rivals, from the waist up. They sit where the dealer does, and share her moods.

import type { Mood } from "./dealer";
import {
  BLUE,
  BRONZE,
  both,
  box,
  CREAM,
  DARK_RED,
  disc,
  GOLD,
  GREY,
  INK,
  inked,
  JADE,
  line,
  NAVY,
  oval,
  PINE,
  PINK,
  patch,
  RED,
  SKY,
  shape,
  spot,
  VIOLET,
  WHITE,
  WOOD,
} from "./pen";

interface Rival {
  robe: string;
  trim: string;
  /** The colour of the paws. */
  fur: string;
  head: string[];
  /** What is drawn over the eyes and the mouth. */
  front?: string[];
  /** Where the right eye is. */
  eye?: [number, number];
  /** How far down the mouth is. A beak has none. */
  mouth?: number | null;
  /** What the right paw holds. */
  prop: string[];
}

const skull = (fill: string, width = 40) => oval(0, 2, width, 32, fill);
const cheeks = both(spot(28, 16, 6, 3.4, PINK));
const nose = shape("M-4 12H4L0 17Z", INK);
const whiskers = both(line("M34 12L52 8M34 18L51 21", 1.4));
const OWL = "#a8764f";
const SLATE = "#8d93ab";
const ORANGE = "#f5a13d";
const LEAF = "#8cc46a";

const RIVALS: Record<string, Rival> = {
  owl: {
    robe: DARK_RED,
    trim: GOLD,
    fur: OWL,
    mouth: null,
    head: [
      both(shape("M22-22L44-36L39-6Z", OWL), oval(38, -42, 17, 4, NAVY)),
      skull(OWL),
      both(spot(17, 4, 18, 19, CREAM)),
      shape("M-22-25V-40Q0-60 22-40V-25Q0-30-22-25Z", NAVY),
      disc(0, -37, 4, GOLD),
    ],
    front: [shape("M-6 13Q0 8 6 13L0 26Z", BRONZE)],
    prop: [line("M42 76L56 46", 5, WOOD), box(43, 34, 28, 15, WOOD, 4)],
  },
  cat: {
    robe: PINE,
    trim: PINK,
    fur: SLATE,
    head: [
      both(shape("M12-26L38-48L39-8Z", SLATE), patch("M22-24L34-36V-16Z", PINK)),
      disc(0, -35, 12, GREY),
      line("M-22-44L20-32", 3, GOLD),
      skull(SLATE),
      spot(0, 21, 16, 11, WHITE),
      line("M-7-28v9M0-29v12M7-28v9", 2.6),
      cheeks,
      nose,
      whiskers,
    ],
    prop: [disc(56, 64, 15, PINK), line("M44 57Q58 58 66 74M50 51Q64 54 70 66", 1.4)],
  },
  crab: {
    robe: NAVY,
    trim: GOLD,
    fur: RED,
    eye: [18, -28],
    mouth: 12,
    head: [
      both(line("M18-8V-24", 7), shape("M40 2L56-4L46 14Z", RED)),
      oval(0, 9, 47, 25, RED),
      patch("M-38 20Q0 28 38 20Q22 34 0 34T-38 20Z", CREAM),
      both(disc(18, -28, 13, WHITE), line("M5 6Q18-2 27 8", 3.4)),
    ],
    prop: [both(shape("M52 78Q84 64 70 24L62 46L50 28Q36 56 52 78Z", RED))],
  },
  tortoise: {
    robe: WOOD,
    trim: CREAM,
    fur: JADE,
    head: [
      oval(0, 4, 34, 32, JADE),
      line("M-10-20H10M-7-15H7", 1.4),
      shape("M-9 29Q0 62 9 29Z", WHITE),
      line("M-3 14h.1M3 14h.1", 2.6),
    ],
    front: [both(shape("M7-7Q30-20 42 12Q28-6 7-3Z", WHITE))],
    prop: [shape("M34 8Q52 10 60-10L78 14Q56 26 34 14Z", BRONZE), line("M52 20L44 74", 3, WOOD)],
  },
  rabbit: {
    robe: RED,
    trim: GOLD,
    fur: WHITE,
    head: [
      shape("M-26-20Q-42-60-22-58Q-8-54-8-24Z", WHITE),
      shape("M8-24Q8-60 30-56Q54-48 54-32Q38-42 28-40L26-20Z", WHITE),
      patch("M-20-30Q-30-54-22-51Q-15-48-14-30Z", PINK),
      skull(WHITE, 37),
      cheeks,
      shape("M-4 12H4L0 17Z", PINK),
      spot(0, -14, 3, 5, RED),
    ],
    front: [box(-4, 23, 8, 8, WHITE, 1)],
    prop: [line("M44 76L62 10", 3, WOOD), shape("M62 10L88 28L55 36Z", GOLD)],
  },
  pig: {
    robe: BLUE,
    trim: WHITE,
    fur: PINK,
    eye: [20, -2],
    mouth: 25,
    head: [
      skull("#ffc9b8", 44),
      both(shape("M20-28Q44-44 52-12Q34-10 20-28Z", PINK)),
      shape("M-18-27Q-26-52 0-48Q26-52 18-27Z", WHITE),
      oval(0, 12, 13, 9, PINK),
      line("M-5 10v4M5 10v4", 3),
    ],
    prop: [shape("M38 72Q36 50 56 44Q76 50 74 72Z", WHITE), line("M56 45l-7 9M56 45v10M56 45l7 9", 1.4)],
  },
  rat: {
    robe: "#6f7590",
    trim: CREAM,
    fur: GREY,
    mouth: 24,
    head: [
      both(disc(35, -26, 19, GREY), spot(35, -26, 12, 12, PINK)),
      shape("M0-28Q36-28 36 2Q30 26 0 36Q-30 26-36 2Q-36-28 0-28Z", GREY),
      shape("M-15-26Q0-50 15-26Z", NAVY),
      disc(0, 16, 4, PINK),
      whiskers,
    ],
    front: [both(line("M7 3a11 11 0 1 0 22 0a11 11 0 1 0-22 0", 2, BRONZE)), line("M-7 2H7", 2, BRONZE)],
    prop: [
      box(34, 48, 44, 26, WOOD),
      line("M44 50V72M56 50V72M68 50V72", 1.4),
      line("M44 55h.1M44 67h.1M56 61h.1M68 55h.1M68 62h.1", 7, GOLD),
    ],
  },
  panda: {
    robe: JADE,
    trim: WHITE,
    fur: INK,
    head: [
      both(disc(32, -24, 13, INK)),
      skull(WHITE, 42),
      both(spot(19, 4, 14, 13, "#6f7590")),
      shape("M-22-25Q-6-62 36-48Q18-44 20-26Q0-32-22-25Z", SKY),
      disc(38, -47, 6, WHITE),
      nose,
    ],
    prop: [line("M46 78L60 26", 6, LEAF), shape("M58 36Q70 18 84 26Q74 40 58 36Z", LEAF)],
  },
  frog: {
    robe: CREAM,
    trim: BLUE,
    fur: LEAF,
    eye: [25, -18],
    mouth: 13,
    head: [
      box(-13, -46, 26, 32, NAVY),
      both(disc(25, -17, 16, LEAF)),
      oval(0, 9, 46, 26, LEAF),
      both(spot(25, -18, 11, 11, WHITE)),
      patch("M-34 24Q0 18 34 24Q0 44-34 24Z", CREAM),
      both(spot(32, 10, 6, 3.4, PINK)),
      line("M-4 2h.1M4 2h.1", 2.6),
    ],
    prop: [box(40, 42, 28, 34, BLUE), box(55, 47, 8, 20, WHITE, 0)],
  },
  monkey: {
    robe: GOLD,
    trim: RED,
    fur: WOOD,
    eye: [14, 2],
    head: [
      both(disc(40, 4, 12, WOOD), spot(42, 4, 6, 7, PINK)),
      shape("M-8-28L-2-44L3-34L12-42L10-26Z", WOOD),
      skull(WOOD, 36),
      both(spot(13, 2, 16, 17, CREAM)),
      spot(0, 19, 23, 13, CREAM),
      line("M-31-17Q0-27 31-17", 5, RED),
      line("M-3 14h.1M3 14h.1", 2.6),
    ],
    prop: [shape("M56 42Q78 58 66 72H46Q34 58 56 42Z", PINK), shape("M56 74Q68 64 78 74Q66 82 56 74Z", JADE)],
  },
  dog: {
    robe: NAVY,
    trim: RED,
    fur: BRONZE,
    mouth: 23,
    head: [
      skull(BRONZE, 37),
      both(shape("M26-22Q54-20 52 22Q38 28 33 4Z", "#7a4e32")),
      spot(0, 20, 18, 13, CREAM),
      shape("M-22-24L-17-48H17L22-24Z", NAVY),
      line("M-20-28H20", 4, RED),
      shape("M16-40Q24-62 38-54Q32-42 16-40Z", RED),
      oval(0, 13, 6, 4, INK),
    ],
    prop: [shape("M42 48L56 38L70 48V76H42Z", GOLD), line("M49 54H63M56 54V69M49 62H63", 2.4, DARK_RED)],
  },
  crane: {
    robe: SKY,
    trim: NAVY,
    fur: WHITE,
    eye: [15, 0],
    mouth: null,
    head: [
      both(shape("M24-10L50-22L42-8L52-4L28 12Z", NAVY)),
      oval(0, 0, 31, 33, WHITE),
      shape("M-15-28Q0-46 15-28Q0-16-15-28Z", RED),
      both(spot(21, 13, 5, 3, PINK)),
    ],
    front: [shape("M-7 12Q0 6 7 12L0 48Z", GOLD)],
    prop: [line("M44 78L58 48", 3, WOOD), shape("M56 52Q42 30 60 18Q62 26 72 20Q82 42 56 52Z", PINK)],
  },
  ox: {
    robe: "#c9a66b",
    trim: DARK_RED,
    fur: "#8a6a58",
    eye: [18, -5],
    mouth: 24,
    head: [
      both(shape("M20-26Q44-28 44-52Q64-22 32-12Z", CREAM), oval(45, -2, 13, 7, "#8a6a58")),
      skull("#8a6a58", 37),
      shape("M-12-28Q0-42 12-28L4-18L0-24L-6-18Z", INK),
      oval(0, 20, 27, 16, "#ffd9cc"),
      line("M-10 14h.1M10 14h.1", 5),
    ],
    prop: [
      line("M44 78L62 34M52 78L70 40", 2.4, BRONZE),
      oval(64, 30, 5, 11, GOLD),
      oval(73, 37, 5, 10, GOLD),
    ],
  },
  tiger: {
    robe: VIOLET,
    trim: GOLD,
    fur: ORANGE,
    head: [
      both(disc(31, -25, 12, ORANGE), spot(31, -26, 6, 6, WHITE)),
      skull(ORANGE, 44),
      spot(0, 21, 22, 12, WHITE),
      both(patch("M44-4L30 0L44 4ZM42 11L30 12L39 19Z", INK)),
      line("M-9-24H9M-7-17H7M-10-10H10M0-24V-10", 2.8),
      nose,
    ],
    prop: [disc(52, 62, 11, GREY), disc(68, 70, 10, GREY), line("M47 58l3-3", 2, WHITE)],
  },
};

const EYES: Record<Mood, string> = {
  calm: spot(0, 0, 4, 5.4, INK) + spot(-1, -2, 1.5, 1.5, WHITE),
  smug: line("M-7 2Q0-7 7 2", 2.6),
  wary: shape("M-8-2L8-4Q8 6 0 6T-8-2Z", GOLD) + line("M0-1V3", 3.2),
  angry: shape("M-8 1L8-7Q9 6 0 6Q-6 6-8 1Z", GOLD) + line("M1-1V3M-9 0L9-9", 2.8),
  shocked: disc(0, 0, 7, WHITE) + line("M0 0h.1", 4),
  asleep: line("M-7 0Q0 6 7 0"),
};
const MOUTHS: Record<Mood, string> = {
  calm: line("M-7 0Q0 5 7 0", 1.8),
  smug: shape("M-7 0Q0 2 7 0Q5 8 0 8T-7 0Z", DARK_RED),
  wary: line("M-6 3L6 1", 1.8),
  angry: shape("M-8 7Q0-6 8 7Z", DARK_RED),
  shocked: oval(0, 3, 3.6, 4.6, DARK_RED),
  asleep: line("M-3 2H3", 1.8),
};
const SWEAT = shape("M44-22Q52-10 46-7Q38-8 44-22Z", SKY);
const TILT: Partial<Record<Mood, number>> = { smug: -6, wary: 5 };

function rivalOf(id: string): Rival {
  const rival = RIVALS[id];
  if (!rival) throw new Error(`No rival is called "${id}"`);
  return rival;
}

function headOf({ head, front = [], eye = [18, 3], mouth = 20 }: Rival, mood: Mood): string {
  const eyes = both(`<g transform="translate(${eye.join(" ")})">${EYES[mood]}</g>`);
  const lips = mouth === null ? "" : `<g transform="translate(0 ${mouth})">${MOUTHS[mood]}</g>`;
  return [...head, eyes, lips, ...front, mood === "shocked" ? SWEAT : ""].join("");
}

/** The same size as the dealer's picture. */
export function rivalSvg(id: string, mood: Mood): string {
  const rival = rivalOf(id);
  const parts = [
    shape("M-24 28H24Q50 44 56 90H-56Q-50 44-24 28Z", rival.robe),
    shape("M-17 30L0 58L17 30Z", WHITE),
    line("M-20 31L0 62M20 31L-10 78", 4.5, rival.trim),
    `<g transform="rotate(${TILT[mood] ?? 0} 0 26)">${headOf(rival, mood)}</g>`,
    ...rival.prop,
    both(oval(38, 77, 10, 7, rival.fur)),
  ];
  return inked("-90 -60 180 150", 2.8, parts.join(""));
}

/** A square picture of the head alone. */
export function rivalFaceSvg(id: string): string {
  return inked("-58 -64 116 116", 3.4, headOf(rivalOf(id), "calm"));
}
