// The weapons, items and spells that the storybook brings.

import { at, disc, layers, line, oval, pair, rod, shade, shape, slab } from "../../../art/draw";
import { LEAF, SNORE, SPARK } from "../../../art/marks";
import {
  APRICOT,
  AZURITE,
  CINNABAR,
  CLOUD,
  GOLD,
  GREEN,
  INK,
  IRON,
  NAVY,
  PAPER,
  SKIN,
  WOOD,
} from "../../../art/palette";
import { eyes, FLAME, ICE, STEAM, VIOLET } from "./tones";

const basket = (goods: string) =>
  line("M0-22L-9 4M0-22L9 4") +
  goods +
  shape("M-11 4H11L8 17H-8Z", APRICOT.dark) +
  line("M-9 10H9", WOOD, 1.3);
const CHILLI =
  shape("M-3-9Q5-11 4 0Q3 8-5 12Q0 2-3-9Z", CINNABAR.light) + rod("M0-9Q0-14 3-14", GREEN.pine, 1);
const BEAN = layers(
  rod("M10 12V-12", WOOD, 0.8) + shape("M10-18L12.5-12H7.5Z", IRON.light, "thin"),
  pair(line("M3 9V14", INK, 1.6)),
  oval(0, 0, 8.5, 10.5, GOLD.light),
  shape("M-8-5C-7-14 7-14 8-5Z", GREEN.pine, "thin"),
  at(0, 1, eyes(4, true), { scale: 0.75 }),
);
const beads = (x: number, raised: number) =>
  line(`M${x}-14V14`, WOOD, 1.2) +
  [-11, -1 + raised, 4 + raised].map((y) => oval(x, y, 3.6, 2.2, GOLD.light, "thin")).join("");

export const STORY_GOODS_PICTURES: Record<string, () => string> = {
  carrying_pole: () =>
    at(-19, 8, basket(disc(0, 1, 7, GREEN.slope) + at(0, -5, LEAF))) +
    at(19, 2, basket(disc(-4, 2, 4.4, CINNABAR.light) + disc(4, 1, 4.4, GOLD.light))) +
    rod("M-29-12Q0-24 29-21", GOLD.dark, 3.2),
  iron_wok: () =>
    layers(
      rod("M14 2L30-12", WOOD, 4.4),
      shape("M-28 2C-24 28 16 28 20 2Z", IRON.dark),
      oval(-4, 2, 24, 7, NAVY),
      line("M-19 13Q-14 19-7 19", IRON.light, 1.8),
      at(
        -6,
        -16,
        shape("M-11 0C-12-8 0-8 4-6S14 2 6 5-10 7-11 0Z", CLOUD) + disc(0, -1, 3.6, GOLD.light, "thin"),
        { turn: -15 },
      ),
      at(13, -22, SPARK),
    ),
  silver_needle: () =>
    layers(
      at(0, 0, shape("M0 32L-3.4-21C-4-31 4-31 3.4-21Z", CLOUD) + oval(0, -22, 1.2, 3.6, INK, "none"), {
        turn: 42,
      }),
      line("M15-16C34-6 22 8 12 6S10 26 26 21M15-16C4-30-8-24-14-14", CINNABAR.dark, 2),
      at(-24, 14, SPARK, { scale: 1.2 }),
    ),
  brick: () =>
    at(
      0,
      2,
      layers(
        shape("M-24-4L-13-15H26V3L15 14H-24Z", CINNABAR.light),
        shade("M15-4L26-15V3L15 14Z", CINNABAR.dark),
        shade("M-24-4L-13-15H26L15-4Z", APRICOT.dark),
        line("M-24-4H15L26-15M15-4V14M-8-4l3 6-4 4 2 4M4 7h.1M-17 5h.1", INK, 1.2),
      ),
      { turn: -12 },
    ) + line("M-26-16l-4-5M-17-21l-2-6M-30-7l-5-1", GOLD.dark, 2.2),
  iron_abacus: () =>
    at(
      0,
      0,
      layers(
        slab([-27, -19, 54, 38], IRON.dark, 3),
        slab([-22, -14, 44, 28], PAPER, 1, "thin"),
        ...[0, 6, 0, 3, 6].map((raised, place) => beads(place * 8.6 - 17.2, raised)),
        line("M-22-6H22", IRON.dark, 2.6),
      ),
      { turn: -8 },
    ),
  wild_goose_sword: () =>
    disc(-10, -10, 15, GOLD.pale, "none") +
    line("M-22-14q5-4 8 2q4-7 10-5", NAVY, 2) +
    at(
      4,
      2,
      layers(
        shape("M-3.5 12V-27L0-34 3.5-27V12Z", CLOUD),
        shade("M0-34L3.5-27V12H0Z", ICE[1]),
        rod("M0 15V26", AZURITE.dark, 3.2),
        pair(shape("M0 11Q7 12 12 6Q11 17 0 16Z", AZURITE.rock)),
        shape("M0 28Q8 24 14 30Q6 34 0 28Z", CLOUD, "thin"),
      ),
      { turn: 40 },
    ),
  chilli_oil: () =>
    layers(
      at(-3, -17, FLAME),
      shape("M-15-9H9C24 2 18 25 7 25H-13C-24 25-30 2-15-9Z", CINNABAR.dark),
      slab([-17, -13, 28, 6], PAPER, 3),
      shape("M-3-1L7 9-3 19-13 9Z", GOLD.light, "thin"),
      at(-3, 9, CHILLI, { scale: 0.5 }),
      at(24, 13, CHILLI, { turn: 15 }),
    ),
  beast_whistle: () =>
    layers(
      line("M-17 6C-34-6-22-26-10-14", CINNABAR.dark, 2),
      shape("M-22 2Q-4 4 10-12L22 4C10 20-10 22-22 9Z", PAPER),
      at(16, -4, oval(0, 0, 4, 10.5, WOOD), { turn: -37 }),
      line("M-12 3V15M3-4Q9 4 9 14", GOLD.dark, 2.6),
      at(
        16,
        -22,
        oval(0, 2, 4, 3, NAVY, "none") +
          pair(disc(5, -2, 1.7, NAVY, "none") + disc(2, -4.6, 1.7, NAVY, "none")),
      ),
      line("M25-14l5-4M28-6l5-1", GOLD.dark, 2),
    ),
  horse_lantern: () =>
    layers(
      line("M0-31V-24", GOLD.dark, 2),
      pair(line("M22-16V-2", GOLD.dark, 1.4) + shape("M22-3L25 8H19Z", CINNABAR.light, "thin")),
      slab([-16, -16, 32, 34], GOLD.light, 1),
      shape("M-25-17Q-12-18-8-25H8Q12-18 25-17L18-13H-18Z", CINNABAR.dark),
      slab([-18, 16, 36, 5], CINNABAR.dark, 1),
      shade("M-8 0H2L5-7 7-9 12-4 11-2 8-3 6 4 11 8 10 10 3 6H-4L-10 11-11 9-8 5Z", WOOD),
      line("M-8 1Q-12-3-13 2", WOOD, 1.6),
      shape("M0 21L4 30H-4Z", CINNABAR.light, "thin"),
    ),
  crib_sheet: () =>
    layers(
      shape("M-26-6L-13-14 0-8 13-16 26-10V14L13 8 0 16-13 10-26 18Z", CLOUD),
      shade("M-13-14L0-8V16L-13 10ZM13-16L26-10V14L13 8Z", APRICOT.light),
      line(
        "M-22-4v4m0 3v9M-17-7v9m0 3v4M-9-8v5m0 3v8M-4-6v10m0 3v3M4-6v3m0 3v9M9-9v8m0 3v5M17-10v6m0 3v7M22-8v16",
        NAVY,
        1.3,
      ),
      oval(-19, 19, 6, 7, SKIN),
      at(20, -23, SPARK),
    ),
  china_pillow: () =>
    layers(
      shape("M-27-9Q0 1 27-9L23 19H-23Z", CLOUD),
      shape("M-27-9L-21-15Q0-7 21-15L27-9Q0 1-27-9Z", ICE[0]),
      line("M-21 15H21M-18 7q4-7 8-1M18 7q-4-7-8-1", AZURITE.dark, 1.6),
      ...[0, 72, 144, 216, 288].map((turn) => at(0, 5, disc(0, -3.6, 2.2, AZURITE.rock, "none"), { turn })),
      at(2, -21, SNORE) + at(13, -26, SNORE, { scale: 0.7 }),
    ),
  tongue_twister: () =>
    layers(
      shape("M-20-22H20Q27-22 27-15V9Q27 16 20 16H-6L-18 27-15 16H-20Q-27 16-27 9V-15Q-27-22-20-22Z", CLOUD),
      rod("M-20 6C0 10 4-18-7-14S-4 12 8 4 18-18 9-13 10 8 20 5", CINNABAR.light, 2.6),
    ),
  lion_roar: () =>
    layers(
      line("M20-12Q27 0 20 12M26-19Q37 0 26 19", VIOLET[1], 2.6),
      ...Array.from({ length: 10 }, (_, curl) =>
        at(-8, 0, disc(0, -17, 6.5, CINNABAR.light), { turn: curl * 36 }),
      ),
      disc(-8, 0, 16, GOLD.light),
      at(-8, -5, eyes(6.5, true)),
      oval(-8, 7, 7, 6, NAVY, "thin") + oval(-8, 10, 4, 2.4, CINNABAR.light, "none"),
    ),
  bean_soldiers: () =>
    at(-19, -5, BEAN, { scale: 0.9 }) +
    at(17, -7, BEAN, { scale: 0.9 }) +
    at(-2, 10, BEAN, { scale: 1.2 }) +
    at(0, -21, SPARK),
  golden_touch: () =>
    layers(
      shape("M-24 25L-20 6-7-1 10 2 21 12 23 25Z", IRON.light),
      shape("M-7-1L10 2 21 12 23 25H4L-2 17 1 9Z", GOLD.light, "thin"),
      shape("M3-3V-14Q-6-12-7-19L-3-26H12L10-14 9-3Q6 0 3-3Z", SKIN),
      slab([-7, -32, 22, 7], AZURITE.dark, 2),
      at(21, -4, SPARK, { scale: 1.3 }) + at(-13, -7, SPARK) + at(13, 15, SPARK, { scale: 0.7 }),
    ),
  firework: () =>
    layers(
      at(-18, 40, STEAM, { turn: 20 }),
      at(
        2,
        0,
        layers(
          rod("M5 0V33", WOOD, 1),
          at(-1, 17, FLAME, { turn: 180, scale: 0.8 }),
          slab([-8, -16, 16, 27], CINNABAR.light, 1),
          line("M-8-4L8-10M-8 5L8-1", PAPER, 2.6),
          shape("M-11-16L0-31 11-16Z", GOLD.light),
        ),
        { turn: 38 },
      ),
      at(-19, -15, SPARK, { scale: 1.3 }) + at(24, 13, SPARK),
    ),
};
