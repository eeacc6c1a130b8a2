// The picture of each charm.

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

const dots = (path: string, width = 3, colour = INK) =>
  line(path.replace(/(M[^M]+)/g, "$1h.1"), width, colour);
const sheet = (fill: string) => box(-13, -19, 26, 38, fill);
const bird = (body: string, wing: string) =>
  both(
    shape("M2-4L5-7Q10-14 14-5L22-2Q21 11 11 11T6-2Z", body),
    patch("M11 0H19Q17 8 11 5Z", wing),
    dots("M9-6", 2.4, GOLD),
  );

const CHARMS: Record<string, string[]> = {
  abacus: [
    box(-19, -14, 38, 28, GREY),
    box(-15, -10, 30, 20, CREAM, 0),
    line("M-9-10V10M0-10V10M9-10V10M-15-3H15", 1.4),
    dots("M-9-7M0-7M9-7M-9 2M-9 7M0 7M9 1", 5.4, DARK_RED),
  ],
  spectacles: [
    both(line("M18 0L21-12"), disc(11, 4, 8, SKY), line("M8 3L11 0", 2, WHITE)),
    line("M-3 2Q0-2 3 2"),
  ],
  chopsticks: [
    shape("M-18 8L17-20L20-16Z", RED),
    shape("M-10 19L19-12L22-8Z", RED),
    box(-18, 6, 11, 11, WHITE, 3),
    dots("M-12.5 11.5", 4, DARK_RED),
  ],
  ledger: [
    sheet(CREAM),
    box(-13, -19, 6, 38, BLUE, 1),
    line("M-2-12v9M2-12v9M6-12v9M-4-6l13-3M-2 4v9M2 4v9", 1.6),
  ],
  bell: [
    disc(0, 15, 4, DARK_RED),
    line("M-4-14Q0-24 4-14", 2.6, RED),
    shape("M-16 13Q-10 6-10-4T0-15T10-4T16 13Z", GOLD),
    line("M-10 5H10", 2, BRONZE),
  ],
  arrow: [
    disc(-4, 4, 15, WHITE),
    disc(-4, 4, 9, RED),
    disc(-4, 4, 3, GOLD),
    line("M-4 4L17-17", 2.6),
    shape("M10-10V-17L15-22V-15H22L17-10Z", JADE),
  ],
  magpies: [line("M-20 15Q0 9 20 15", 3, WOOD), bird(NAVY, WHITE), dots("M0-14", 6, RED)],
  almanac: [
    sheet(GOLD),
    box(-13, -19, 26, 9, RED),
    disc(0, 4, 8, WHITE),
    patch("M0-4A8 8 0 0 1 0 12A4 4 0 0 1 0 4A4 4 0 0 0 0-4Z", INK),
  ],
  ducks: [bird(RED, JADE), line("M-19 16q5-4 10 0t10 0t10 0t8 0", 2.4, BLUE)],
  shoes: [both(oval(9, 0, 7, 18, RED), spot(9, 7, 4, 8, CREAM), dots("M9-9", 6, GOLD))],
  leopard: [
    shape("M-20-12Q0-4 20-12Q16 8 0 20Q-16 8-20-12Z", GOLD),
    dots("M-10-3M0 0M10-3M-5 7M5 7M0 13", 4),
  ],
  thread: [line("M-21 17Q-6 19 0 12C24-4 10-22 0-8C-10-22-24-4 0 12Q6 19 21 17", 3.4, DARK_RED)],
  mirror: [
    box(-3, 8, 6, 14, WOOD),
    disc(0, -5, 15, BRONZE),
    disc(0, -5, 10, SKY),
    line("M-5-4L1-10M0 0L5-5", 2, WHITE),
  ],
  lotus: [
    both(line("M0 21Q0 10 10 4", 2.6, PINE), shape("M10 5Q1 2 2-9L7-5L11-15L15-5L20-9Q20 3 10 5Z", PINK)),
  ],
  tripod: [
    both(line("M9 8L13 19", 4), box(9, -17, 6, 10, PINE)),
    line("M0 8V20", 4),
    shape("M-18-9H18Q18 12 0 12T-18-9Z", PINE),
    line("M-11-2h5v4h12v-4h5", 1.6, GOLD),
  ],
  toad: [
    both(oval(14, 14, 6, 4, BRONZE)),
    oval(0, 3, 17, 13, GOLD),
    both(disc(8, -10, 5, GOLD), dots("M8-10", 4, DARK_RED)),
    line("M-11 1Q0 6 11 1"),
    disc(0, 8, 5, BRONZE),
  ],
  ladder: [
    both(line("M8-20L11 16", 3.4, WOOD)),
    line("M-8-14H8M-9-5H9M-10 4H10", 3, WOOD),
    shape("M-16 20Q-24 12-13 10Q-8 3-1 10Q8 5 12 12Q24 12 17 20Z", WHITE),
  ],
  stilts: [both(box(6, -21, 4, 42, WOOD), shape("M10 2H19L10 11Z", RED), line("M6-12h4", 3, GOLD))],
  hawthorns: [
    line("M-17 20L15-20", 2.6, WOOD),
    disc(-7, 8, 7, DARK_RED),
    disc(1, -2, 7, DARK_RED),
    disc(9, -12, 7, DARK_RED),
    dots("M-9 6M-1-4M7-14", 3, PINK),
  ],
  bamboo: [
    box(-18, 6, 9, 14, JADE),
    box(-5, -6, 9, 26, JADE),
    box(8, -18, 9, 38, JADE),
    line("M-5 7h9M8 7h9M8-6h9", 1.8),
    shape("M7-12Q0-23-10-18Q-3-10 7-12Z", PINE),
  ],
  kite: [
    line("M-6 7Q-2 22-20 18", 2),
    shape("M16-20L19 2L-6 7L-5-15Z", RED),
    patch("M16-20L-6 7L-5-15Z", GOLD),
    dots("M-7 15M-16 19", 6, JADE),
  ],
  bridge: [
    line("M-12 12q4-4 8 0t8 0t8 0M-8 18q4-4 8 0t8 0", 2.4, BLUE),
    both(shape("M12-1H21V18H16Z", GREY)),
    box(-20, -9, 40, 8, WOOD, 4),
    line("M-10-5H2", 1.4),
  ],
  platter: [
    oval(0, 7, 21, 11, SKY),
    disc(-10, 1, 6, RED),
    box(4, -4, 11, 11, JADE),
    shape("M-6-5L1-17L8-5Z", GOLD),
  ],
  dot: [box(-16, -16, 32, 32, WHITE, 7), spot(0, 0, 9, 9, DARK_RED), dots("M-3-3", 3, PINK)],
  koi: [
    shape("M8 0L21-10L18 0L21 10Z", GOLD),
    shape("M-20 0Q-6-20 13 0Q-6 20-20 0Z", RED),
    line("M-7-6Q-3 0-7 6M0-5Q4 0 0 5", 1.6, CREAM),
    dots("M-13-2"),
  ],
  clover: [disc(0, 0, 20, WHITE), both(disc(7, -7, 6, WOOD), disc(7, 7, 6, WOOD)), dots("M0 0", 5, JADE)],
  sun: [sheet(GOLD), disc(0, -6, 7, RED), line("M-7 6H7M-7 10H7M-7 14H7", 2, DARK_RED)],
  moon: [
    sheet(BLUE),
    shape("M2-14A8 8 0 1 0 7-1A8 8 0 0 1 2-14Z", CREAM),
    both(line("M2 7H7M2 11H7M2 15H7", 2, CREAM)),
  ],
  sparrow: [
    line("M-3 12V19M4 12V19", 1.8),
    shape("M-12-8L-20-4L-12-1Z", GOLD),
    shape("M-13-4Q-12-16-2-14T6-3L20-7Q17 14 0 13T-13-4Z", WOOD),
    patch("M-12 1Q0 0 4 12Q-10 13-12 1Z", CREAM),
    dots("M-7-7"),
  ],
  gourd: [
    box(-2, -22, 5, 7, WOOD),
    disc(0, -10, 8, BRONZE),
    oval(0, 8, 15, 13, BRONZE),
    line("M-6-4H6L13 3M6-4L16-4", 2.6, DARK_RED),
  ],
  scales: [
    line("M0-20V-11M-19-6L20-15M-13-7L-20 9M-13-7L-5 9M13-13V-3", 2),
    shape("M-22 9H-3Q-12 20-22 9Z", BRONZE),
    shape("M10-3H16L19 8H7Z", NAVY),
  ],
  bellows: [
    shape("M-22-2H-10V3H-22Z", GREY),
    shape("M-11 0L13-12L9-5L15 0L9 5L13 12Z", RED),
    line("M-10-2L20-17M-10 3L20 17", 4, WOOD),
  ],
  chisel: [
    shape("M-19 19L-16 7L0-7L6 0Z", GREY),
    shape("M-2-8L12-21L20-12L7 1Z", WOOD),
    line("M-4 19q8-7 12-1t9-3", 2, JADE),
  ],
  toolbox: [
    line("M-7-9V-16H7V-9", 3),
    box(-19, -9, 38, 26, DARK_RED, 3),
    line("M-19 1H19"),
    box(-4, -3, 8, 9, GOLD),
  ],
  glove: [
    shape("M-8 13L-18-1Q-15-7-9 0V-15Q-6-20-3-15Q0-24 3-16Q7-21 9-13Q13-15 14-9Q14 8 9 13Z", WHITE),
    line("M-3-15V-5M3-16V-5M9-13V-4", 1.4),
    box(-9, 13, 19, 7, VIOLET),
  ],
  feather: [
    shape("M-12 12Q-14-16 18-20Q18-8 11-3L5-3L8 1Q0 12-12 12Z", WHITE),
    line("M-18 20Q-6-2 9-13", 1.8),
  ],
  incense: [
    line("M0 8V-6", 2.6, DARK_RED),
    line("M0-9Q-10-13 0-16T3-22", 2.4, VIOLET),
    shape("M-14 7H14Q13 20 0 20T-14 7Z", SKY),
  ],
  mask: [
    shape("M-16-14Q0-23 16-14Q20 14 0 21Q-20 14-16-14Z", RED),
    both(shape("M3-2Q6-12 14-8Q12 0 3-2Z", WHITE)),
    shape("M-8 7Q0 10 8 7Q0 20-8 7Z", WHITE),
  ],
  sleeves: [
    shape("M-6-2Q12-8 10 4T22 12Q12 26 2 14T-10 8Z", WHITE),
    shape("M-20-18L4-12L-4 14Q-20 8-20-18Z", BLUE),
    line("M3-11L-4 13", 3, GOLD),
  ],
  monkey: [
    both(disc(15, -5, 5, PINK)),
    disc(0, -5, 14, WOOD),
    both(spot(5, -4, 7, 8, CREAM)),
    dots("M-5-5M5-5"),
    shape("M-18 5H18L14 20H-14Z", BLUE),
  ],
  poster: [
    sheet(CREAM),
    disc(0, -3, 7, WHITE),
    line("M-6-5H6", 3.4),
    line("M-8-15H8M-8 10H8M-8 14H2", 1.8, DARK_RED),
  ],
  notches: [shape("M-20 12L12-20L20-12L-12 20Z", WOOD), line("M-13 6l5 5M-7 0l5 5M-1-6l5 5M5-12l5 5")],
  hourglass: [
    shape("M-18-20H4L1-5H-15Z", BRONZE),
    line("M2-9H9"),
    dots("M10-2", 4, BLUE),
    shape("M-6 5H20L17 20H-3Z", BRONZE),
    line("M-2 9H16", 3, SKY),
  ],
  firecracker: [
    line("M4-9Q4-18 12-15"),
    shape("M14-22l2 5l6 1l-5 3l1 5l-5-3l-4 1l2-5Z", GOLD),
    shape("M-4-12L11-6L0 21L-15 15Z", RED),
    line("M-5-7L8-2M-12 11L1 16", 2.6, GOLD),
  ],
  tortoise: [
    disc(-16, 2, 5, JADE),
    oval(-6, 11, 4, 5, JADE),
    oval(12, 11, 4, 5, JADE),
    shape("M-13 8Q-12-14 4-14T20 8Z", PINE),
    line("M-9-3H17M-2-12L0 8M10-12L8 8", 1.4),
    dots("M-17 1", 2),
  ],
  piggy: [
    disc(0, -16, 5, GOLD),
    both(box(6, 10, 6, 9, PINK), shape("M6-10L16-15L16-3Z", PINK)),
    oval(0, 2, 18, 14, PINK),
    oval(0, 6, 6, 4, RED),
    dots("M-8-2M8-2"),
  ],
  cat: [
    box(12, -14, 8, 22, WHITE, 4),
    oval(-2, 11, 13, 10, WHITE),
    shape("M-16-4V-19L-8-14H4L11-19V-4Q11 5-2 5T-16-4Z", WHITE),
    line("M-11-6q2-3 4 0M2-6q2-3 4 0", 1.6),
    line("M-10 6H6", 3, RED),
    disc(-2, 11, 4, GOLD),
  ],
  teapot: [
    line("M12-3Q26 0 12 11", 3),
    shape("M-11 0L-21-7Q-20 10-10 11Z", JADE),
    disc(0, -13, 3, GOLD),
    oval(0, 4, 15, 14, JADE),
    line("M-9-6H9"),
  ],
  censer: [
    line("M-6 0V-16M0 0V-20M6 0V-16", 2, DARK_RED),
    dots("M-6-17M0-21M6-17", 3, GOLD),
    both(line("M9 14V20M14 3H20V-2", 3)),
    shape("M-15 0H15Q16 16 0 16T-15 0Z", BRONZE),
  ],
  bowl: [
    disc(3, -14, 5, GOLD),
    box(-7, 13, 14, 6, GREY),
    shape("M-20-4H6L10 1L13-4H20Q18 15 0 15T-20-4Z", SKY),
    line("M-8-4L-5 3L-9 7", 1.4),
  ],
  basket: [
    line("M-14 0Q0-38 14 0", 3, WOOD),
    disc(-5, -2, 6, JADE),
    disc(6, -1, 5, RED),
    shape("M-19 1H19L14 19H-14Z", BRONZE),
    line("M-16 10H16M-6 1V19M6 1V19", 1.4),
  ],
  envelope: [
    sheet(RED),
    shape("M-13-18H13V-9L0-3L-13-9Z", DARK_RED),
    disc(0, -3, 5, GOLD),
    line("M-5 11H5", 2, GOLD),
  ],
  gauntlet: [
    box(-19, -7, 38, 25, CREAM),
    line("M-13 6H-5M-13 12H8", 1.8),
    shape("M1 8L3-9H10Z", GREY),
    line("M-1-10L14-8M7-10L9-21", 3.4, DARK_RED),
  ],
};

export function charmSvg(id: string): string {
  const parts = CHARMS[id];
  if (!parts) throw new Error(`No charm is called "${id}"`);
  return inked("-24 -24 48 48", 2.4, parts.join(""));
}
