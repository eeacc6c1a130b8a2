// Weapons, items, spells and the curse, each about 56 units across and centred on the origin.

import { at, disc, layers, line, oval, pair, rod, shade, shape, slab } from "../../../art/draw";
import { SPARK } from "../../../art/marks";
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
  WOOD,
} from "../../../art/palette";
import { BOLT, COIN, eyes, FLAME, ICE, LANTERN, STEAM, VIOLET } from "./tones";

const slanted = (drawing: string) => at(0, 0, drawing, { turn: 40 });
const note = (x: number, y: number) =>
  at(x, y, rod("M3 0V-11L8-8", NAVY, 0.4) + oval(0, 0, 3.2, 2.4, GOLD.light));

export const BOW = layers(
  line("M-6-27V27", INK, 1.2),
  rod("M-8-29Q-6-25 0-21Q12-10 6 0Q12 10 0 21Q-6 25-8 29", GREEN.slope, 3),
  rod("M-16 0H18", APRICOT.dark, 1.2),
  shape("M25 0L17-4V4Z", IRON.light),
  shape("M-11 0L-15-4H-20L-17 0-20 4H-15Z", CINNABAR.light, "thin"),
);

export const CHARM = layers(
  slab([-12, -26, 24, 52], GOLD.light, 1.5),
  slab([7, -26, 5, 52], GOLD.dark, 0, "none"),
  line("M-6-20H6M0-23V-14M-6-15Q0-11 6-15M4-8L-5 4H5L-4 17M-6 21H6", CINNABAR.dark, 2.4),
);

const SCROLL = layers(
  slab([-22, -16, 44, 34], CLOUD),
  pair(slab([20, -21, 7, 44], CINNABAR.light, 3) + line("M21.5-17h4M21.5 19h4", GOLD.light, 2)),
);

export const GOODS_PICTURES: Record<string, () => string> = {
  dagger: () =>
    slanted(
      layers(
        shape("M-5 6V-13L0-25 5-13V6Z", ICE[0]),
        shade("M0-25L5-13V6H0Z", ICE[1]),
        rod("M0 9V19", WOOD, 4),
        slab([-9, 5, 18, 4], GOLD.light, 2),
        disc(0, 22, 3.2, GOLD.light),
      ),
    ),
  billhook: () =>
    slanted(
      layers(
        rod("M0-6V32", WOOD, 3.4),
        shape("M4-4V-20C4-36-18-34-21-17Q-10-26-5-17L-4-4Z", ICE[0]),
        shade("M4-4V-20Q4-29-5-30Q0-26 0-18V-4Z", ICE[1]),
        slab([-5, -6, 10, 5], CINNABAR.light, 1.5),
      ),
    ),
  reed_bow: () => at(0, 0, BOW, { turn: -30 }),
  copper_rod: () =>
    slanted(
      layers(
        rod("M0-12V32", CINNABAR.light, 3.6),
        line("M-2 2H2M-2 8H2M-2 26H2", GOLD.light, 2),
        rod("M0-12C-16-14-12-31-4-31M0-12C16-14 12-31 4-31", GOLD.dark, 2.2),
        disc(0, -22, 5, "#8fdcd2"),
      ),
    ) + at(-8, -20, SPARK),
  watch_sabre: () =>
    slanted(
      layers(
        shape("M-3 14V-16Q-3-28-9-35Q10-28 8-10L5 14Z", CLOUD),
        shade("M-3 14V-16Q-3-28-9-35Q2-28 2-14L1 14Z", ICE[1]),
        rod("M1 17V27", NAVY, 3.6),
        oval(1, 15, 8, 2.6, GOLD.light),
        shape("M1 29Q9 22 17 26Q11 35 1 29Z", CINNABAR.light),
      ),
    ),
  lantern_pike: () =>
    slanted(rod("M0-18V34", CINNABAR.dark, 2.6) + shape("M0-37L6-23 0-16-6-23Z", ICE[0])) +
    at(11, 3, LANTERN, { scale: 1.2 }),
  quarry_maul: () =>
    slanted(
      layers(
        rod("M0-10V30", WOOD, 4.4),
        slab([-18, -26, 36, 21], IRON.light, 4),
        slab([-18, -11, 36, 6], IRON.dark, 3, "none"),
        pair(slab([8, -27, 4, 23], GOLD.light, 1, "thin")),
      ),
    ),
  torch: () =>
    at(
      0,
      0,
      layers(
        shape("M-5 0H5L2.5 28H-2.5Z", WOOD),
        at(0, -11, FLAME, { scale: 1.3 }),
        slab([-7.5, -2, 15, 8], APRICOT.light, 2),
        line("M-3-2L-5 6M3-2L1 6", APRICOT.shade),
      ),
      { turn: 16 },
    ) + at(-17, -10, SPARK),
  rations: () => {
    const bun =
      shape("M-12 6C-17-4-6-11 0-13C6-11 17-4 12 6Q0 10-12 6Z", CLOUD) +
      line("M0-11L-5-4M0-11V-3M0-11L5-4", APRICOT.dark);
    return layers(
      at(0, -10, bun),
      pair(at(11, 2, bun)),
      shape("M-26 6H26V18Q0 26-26 18Z", APRICOT.dark),
      line("M-26 12Q0 19 26 12", WOOD, 1.6),
    );
  },
  firefly_jar: () =>
    layers(
      shape("M-10-18H10V-13C26-6 22 25 11 25H-11C-22 25-26-6-10-13Z", GREEN.dark),
      ...[
        [-8, 0],
        [8, 5],
        [-3, 15],
      ].map(([x = 0, y = 0]) =>
        at(
          x,
          y,
          disc(0, 0, 6, GREEN.slope, "none") +
            pair(oval(2.6, -3, 2.2, 1.3, CLOUD, "none")) +
            disc(0, 0, 2.8, GOLD.light, "none"),
        ),
      ),
      shape("M-12-25H12L15-14Q0-18-15-14Z", CINNABAR.light),
      line("M-13-19H13", GOLD.light, 1.8),
    ),
  trade_seal: () =>
    layers(
      shape("M-7-2C-18-18-8-25 0-25S18-18 7-2Z", GREEN.slope),
      disc(0, -16, 3, PAPER, "thin"),
      slab([-17, -4, 34, 22], GREEN.slope, 3),
      slab([9, -4, 8, 22], GREEN.pine, 2, "none"),
      slab([-17, 16, 34, 5], CINNABAR.light, 1),
      at(-1, 7, COIN, { scale: 1.3 }),
      rod("M0-16Q20-24 24-4", CINNABAR.light, 1.4),
      shape("M24-5L28 9H20Z", CINNABAR.light),
      at(-23, -16, SPARK),
    ),
  ox_stew: () =>
    layers(
      at(-10, 0, STEAM) + STEAM + at(10, 0, STEAM),
      pair(rod("M22 3Q31 2 22 11", WOOD, 2)),
      shape("M-23-2C-25 30 25 30 23-2Z", WOOD),
      oval(0, -2, 23, 7, CINNABAR.light),
      slab([-13, -8, 10, 8], APRICOT.shade, 3, "thin"),
      slab([3, -7, 10, 8], APRICOT.light, 3, "thin"),
      line("M-2 1l3-2M15-2l3 1M-17-1h2", GREEN.lawn, 2),
      line("M-16 12Q0 19 16 12", GOLD.light, 1.6),
    ),
  field_notes: () =>
    at(
      -3,
      0,
      layers(
        slab([-16, -20, 35, 44], CLOUD, 2),
        slab([-18, -23, 34, 44], AZURITE.dark, 2),
        slab([3, -18, 8, 22], PAPER, 0, "thin"),
        line("M7-14v3M7-8v3M7-2v2"),
        line("M-12-22V20M-17-14h5M-17-1h5M-17 12h5", PAPER, 1.2),
      ),
      { turn: -8 },
    ) + at(20, 6, rod("M0-20V8", APRICOT.dark, 2) + shape("M0 7Q6 11 0 20Q-6 11 0 7Z", NAVY), { turn: 18 }),
  bronze_mirror: () =>
    layers(
      rod("M0 14V28", CINNABAR.dark, 4),
      shape("M-8-26H8L20-14V2L8 14H-8L-20 2V-14Z", GOLD.dark),
      disc(0, -6, 14, ICE[0], "thin"),
      line("M-8-5L1-14M-5 1L7-11", CLOUD, 2.6),
      at(20, -21, SPARK, { scale: 1.3 }),
    ),
  chalk_map: () =>
    layers(
      slab([-26, -20, 52, 40], WOOD, 3),
      slab([-22, -16, 44, 32], GREEN.dark, 1, "thin"),
      line("M-17 10h5M-8 9l3-3M-4 2v-3M-2-5l4-1M6-5l2 1M-18-5l4-7 4 7", CLOUD, 1.6),
      line("M11-9l7 7m0-7l-7 7", GOLD.light, 2),
      at(14, 19, slab([-8, -2.5, 16, 5], CLOUD, 2), { turn: -20 }),
    ),
  cinder_dart: () =>
    layers(
      at(2, -2, FLAME, { scale: 1.9, turn: -130 }),
      rod("M-20 18L14-12", NAVY, 1.6),
      shape("M25-22L9-16 18-6Z", GOLD.light),
      at(-18, -14, SPARK),
      at(17, 19, SPARK),
    ),
  dawn_verse: () =>
    layers(
      SCROLL,
      line("M-12-2L-15-5M-6-7L-8-11M6-7L8-11M12-2L15-5M0-8V-13", GOLD.dark, 1.8),
      disc(0, 5, 9.5, CINNABAR.light, "none"),
      shade("M-19 17V9L-11 3-2 11 7 6 19 12V17Z", GREEN.pine),
    ),
  marching_song: () =>
    layers(
      at(
        -3,
        8,
        rod("M-26 0H8", WOOD, 3.4) +
          line("M-16 0h.1M-10 0h.1M-4 0h.1", PAPER, 1.8) +
          shape("M6-3Q17-4 22-13V13Q17 4 6 3Z", GOLD.light) +
          oval(22, 0, 3.4, 13, GOLD.dark) +
          shape("M2 3L-4 17 2 14 6 18Z", CINNABAR.light),
        { turn: -22 },
      ),
      note(-18, -8),
      note(-3, -15),
    ),
  thunder_charm: () => at(0, 0, CHARM, { turn: 10 }) + at(-21, -8, BOLT) + at(22, 8, BOLT),
  curse: () =>
    layers(
      shape("M2-27C0-16 21-14 21 6A21 19 0 0 1-21 6Q-21-6-14-14Q-11-8-8-9Q-10-22 2-27Z", VIOLET[0]),
      shade("M21 6A21 19 0 0 1-8 23.5Q18 20 16-7Q21-2 21 6Z", VIOLET[1]),
      at(0, 6, eyes(8, true)),
      line("M-5 16l2.5-2 2.5 2 2.5-2 2.5 2", INK, 1.4),
    ),
};
