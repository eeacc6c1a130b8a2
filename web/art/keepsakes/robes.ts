// The robes among the keepsakes. The feet are at the origin, the waist at y = -13 and the shoulders at (±6, -23).

import { at, disc, layers, line, oval, pair, rod, shade, shape, slab } from "../draw";
import type { Robe } from "../figure/look";
import { SPARK } from "../marks";
import {
  APRICOT,
  AZURITE,
  BLUSH,
  CINNABAR,
  CLOUD,
  CURL,
  GOLD,
  GREEN,
  INK,
  IRON,
  NAVY,
  PAPER,
  PETAL,
  RAINBOW,
  WOOD,
} from "../palette";

const INDIGO = "#35446e";
const ORANGE = "#f9b06a";
const VIOLET = { light: "#b4a0dc", dark: "#8c6cc0" };

const STRAIGHT = "M-8.5-14H8.5L12-3Q0 0-12-3Z";
const FLARED = "M-8-14H8Q10-7 17-3Q9 0 0-1Q-9 0-17-3Q-10-7-8-14Z";
const CHEST = "M-6.5-24H6.5L9.4-11H-9.4Z";

function trousers(colour: string): string {
  return pair(shape("M0-13H9Q11-5 7.4-2.6H2.2Q0-4 0-13Z", colour));
}

function sash(colour: string): string {
  return shape("M-8.8-14H8.8L9.4-11H-9.4Z", colour, "thin");
}

function lapels(colour: string): string {
  return line("M-5-23.5L0-18M5-23.5L-3.5-14", colour, 2.2);
}

export const ROBES: Record<string, Robe> = {
  straw_raincoat: {
    cloth: { main: GOLD.pale, shade: GOLD.dark, trim: GOLD.dark, sash: WOOD },
    skirt: layers(
      shape("M-8-14H8L15-3 10-4.5 8-1.5 4-4 0-1-4-4-8-1.5-10-4.5-15-3Z", GOLD.pale),
      line("M-6-10L-8-5M0-10V-4M6-10L8-5", GOLD.dark),
    ),
    top: shape(CHEST, GOLD.pale) + sash(WOOD),
    mantle: layers(
      shape("M-7-25H7L17-16 11-17 9-13.5 4-16.5 0-13-4-16.5-9-13.5-11-17-17-16Z", GOLD.dark, "thin"),
      line("M-6-21L-8-17M0-20V-16M6-21L8-17", GOLD.pale),
    ),
  },
  cooks_apron: {
    cloth: { main: AZURITE.rock, shade: AZURITE.dark, trim: CLOUD, sash: CINNABAR.light },
    skirt: layers(
      trousers(INDIGO),
      shape("M-7-13H7L8-5Q0-1-8-5Z", CLOUD, "thin"),
      slab([-3, -9.5, 6, 4.5], CINNABAR.light, 1.5, "none"),
    ),
    top: layers(
      shape(CHEST, AZURITE.rock),
      shape("M-4-20H4L6.5-11H-6.5Z", CLOUD, "thin"),
      line("M-4-20L-4.5-24M4-20L4.5-24M-9-12.5H9", CLOUD, 1.4),
      disc(1.5, -16, 1.3, GOLD.dark, "none"),
    ),
  },
  patched_robe: {
    cloth: { main: "#cfae7c", shade: CURL, trim: GREEN.slope, sash: WOOD },
    skirt: layers(
      shape("M-8.5-14H8.5L12-3 7-4 4-1.5-1-3.5-6-1.5-12-3.5Z", "#cfae7c"),
      at(-5, -7, slab([-2.6, -2.6, 5.2, 5.2], AZURITE.rock, 0, "thin"), { turn: 12 }),
      at(5, -7.5, slab([-2.4, -2, 4.8, 4], CINNABAR.light, 0, "thin"), { turn: -14 }),
    ),
    top: layers(
      shape(CHEST, "#cfae7c"),
      lapels(WOOD),
      slab([2, -19, 4, 4], GREEN.slope, 0, "thin"),
      rod("M-9-12.5H9M1-12.5l2 3", GOLD.pale, 0.8),
    ),
  },
  starry_robe: {
    cloth: { main: INDIGO, shade: NAVY, trim: GOLD.light, sash: VIOLET.light },
    skirt: layers(
      shape(FLARED, INDIGO),
      line("M-12-4L-7-7-2-5 2-8 8-8 9-4 3-4 2-8", AZURITE.rock, 0.7),
      line("M-12-4h.1M-7-7h.1M-2-5h.1M2-8h.1M8-8h.1M9-4h.1M3-4h.1", GOLD.light, 1.9),
    ),
    top: layers(
      shape(CHEST, INDIGO),
      shade("M1-21.5A3.6 3.6 0 1 0 4-16.5A3 3 0 0 1 1-21.5Z", GOLD.pale),
      sash(VIOLET.light),
    ),
  },
  tiger_suit: {
    cloth: { main: ORANGE, shade: APRICOT.shade, trim: INK, sash: INK },
    skirt: layers(
      rod("M-8-7Q-20-4-19-14", ORANGE, 2.6),
      line("M-14-8v3M-20-11h2.6", INK, 1.4),
      trousers(ORANGE),
      pair(line("M9.5-9H6M9-5.5H6", INK, 1.4)),
    ),
    top: layers(
      shape("M-6.5-24H6.5L9.4-11Q0-7-9.4-11Z", ORANGE),
      oval(0, -15, 4.4, 5.5, CLOUD, "none"),
      pair(line("M7.5-18H5.5M8.6-14H6.4", INK, 1.4)),
    ),
  },
  rainbow_dress: {
    cloth: { main: CLOUD, shade: AZURITE.water, trim: RAINBOW[4], sash: RAINBOW[0] },
    skirt: layers(
      ...[0, 5, 1, 4, 2, 3].map((band) =>
        at(
          2.2 * band - 5.5,
          -15,
          shape("M0 0C-5 6-3 12 0 14.5C3 12 5 6 0 0Z", RAINBOW[band] ?? CLOUD, "thin"),
          {
            turn: 45 - 18 * band,
          },
        ),
      ),
    ),
    top: shape(CHEST, CLOUD) + lapels(RAINBOW[5]) + sash(RAINBOW[0]),
  },
  golden_armour: {
    cloth: { main: CINNABAR.dark, shade: "#96302a", trim: GOLD.light, sash: CINNABAR.light },
    skirt: layers(
      trousers(CINNABAR.dark),
      pair(
        shape("M1-13H9L12.5-5.5Q7-3 2-5Z", GOLD.light, "thin") + line("M2-9H10M5-12V-5M8-12L9-5", GOLD.dark),
      ),
    ),
    top: shape(CHEST, GOLD.light) + sash(CINNABAR.light) + disc(0, -17, 3.4, AZURITE.water, "thin"),
    mantle: pair(
      shape("M5-24Q13-26 15.5-18Q9-16 5-20Z", GOLD.light, "thin") + disc(10, -21, 1, WOOD, "none"),
    ),
  },
  quilted_coat: {
    cloth: { main: CINNABAR.light, shade: CINNABAR.dark, trim: CLOUD, sash: GREEN.pine },
    skirt: layers(
      shape("M-9-15H9Q16-8 12-4H-12Q-16-8-9-15Z", CINNABAR.light),
      line("M-8-9h.1M7-10h.1", GOLD.light, 3.4),
      line("M-5-7.5h.1M10-7.5h.1", GREEN.lawn, 2),
      rod("M-12-4Q0-1.5 12-4", CLOUD, 2.4),
    ),
    top: layers(
      shade("M-6.5-24H6.5L10-11H-10Z", CINNABAR.light),
      line("M-2.6-16.5h5.2M-2.6-13h5.2M-2.6-9.5h5.2", GOLD.light, 1.2),
    ),
    mantle: rod("M-8-23Q0-18 8-23", CLOUD, 3.4),
  },
  night_clothes: {
    cloth: { main: IRON.dark, shade: NAVY, trim: NAVY, sash: CINNABAR.light },
    skirt: layers(
      shape("M-8-13Q-17-16-22-10Q-15-12-8-11ZM-8-12Q-15-9-17-4Q-12-7-7-10Z", CINNABAR.light, "thin"),
      trousers(NAVY),
      pair(line("M2.5-6.5L8.5-5M2.5-4L8.5-6.5", CLOUD, 0.9)),
    ),
    top: shape(CHEST, NAVY) + lapels(IRON.light) + sash(CINNABAR.light) + disc(4, -10, 2, GOLD.light, "thin"),
  },
  lotus_dress: {
    cloth: { main: PETAL, shade: BLUSH, trim: BLUSH, sash: GREEN.pine },
    skirt: layers(
      shape("M-8-12H8L17-4Q12-1 8-3Q4 0 0-2Q-4 0-8-3Q-12-1-17-4Z", GREEN.slope),
      pair(shape("M3-14Q13-15 14-6Q5-5 3-14Z", BLUSH, "thin")),
      shape("M0-15Q9-10 0-3Q-9-10 0-15Z", PETAL, "thin"),
    ),
    top: shape(CHEST, PETAL) + shape("M0-22L6-16 0-11-6-16Z", CINNABAR.light, "thin") + sash(GREEN.pine),
  },
  taiji_robe: {
    cloth: { main: CLOUD, shade: IRON.light, trim: NAVY, sash: NAVY },
    skirt: layers(
      shape(STRAIGHT, CLOUD),
      shade("M0-14H8.5L12-3Q6-1.5 0-1.5Z", NAVY),
      line("M-9-8.5h5M-9-6.5h5M-9-4.5h5", NAVY),
      line("M4-8.5h1.5m2 0h1.5M4-6.5h1.5m2 0h1.5M4-4.5h1.5m2 0h1.5", CLOUD),
    ),
    top: layers(
      shape(CHEST, CLOUD),
      disc(0, -16, 4.6, CLOUD, "thin"),
      shade("M0-20.6a4.6 4.6 0 0 1 0 9.2a2.3 2.3 0 0 1 0-4.6a2.3 2.3 0 0 0 0-4.6Z", NAVY),
      disc(0, -18.3, 0.8, NAVY, "none"),
      disc(0, -13.7, 0.8, CLOUD, "none"),
    ),
  },
  carp_robe: {
    cloth: { main: AZURITE.water, shade: AZURITE.rock, trim: CINNABAR.light, sash: GOLD.light },
    skirt: layers(
      shape("M-7-6Q-14-5-17-13Q-21-8-18-5Q-23-3-22 0Q-12 1-5-3Z", ORANGE),
      shape("M-9-14H9Q12-6 7-2H-7Q-12-6-9-14Z", CINNABAR.light),
      line(
        "M-9-10q2.2 3 4.5 0q2.2 3 4.5 0q2.2 3 4.5 0q2.2 3 4.5 0M-6.7-6q2.2 3 4.5 0q2.2 3 4.5 0q2.2 3 4.5 0",
        PAPER,
      ),
    ),
    top: shape(CHEST, AZURITE.water) + lapels(CINNABAR.light) + sash(GOLD.light),
  },
  striped_pyjamas: {
    cloth: { main: RAINBOW[4], shade: AZURITE.rock, trim: CLOUD, sash: CLOUD },
    skirt: trousers(RAINBOW[4]) + pair(line("M3-11V-3.4M6.8-11V-3.4", CLOUD, 1.5)),
    top: layers(
      shape("M-6.5-24H6.5L10.4-9H-10.4Z", RAINBOW[4]),
      pair(line("M3.4-22L4-10M6-20L8-10", CLOUD, 1.5) + shape("M0-19L2-23H7L5-18Z", CLOUD, "thin")),
      line("M0-16h.1M0-12h.1", GOLD.light, 2.2),
    ),
  },
  magistrates_robe: {
    cloth: { main: VIOLET.dark, shade: "#4b3866", trim: CLOUD, sash: GREEN.slope },
    skirt: layers(
      shape(STRAIGHT, VIOLET.dark),
      shade("M-11-6q2.7-3 5.5 0q2.7-3 5.5 0q2.7-3 5.5 0q2.7-3 5.5 0L12-3Q0 0-12-3Z", AZURITE.water),
    ),
    top: layers(
      shape(CHEST, VIOLET.dark),
      slab([-4, -20.5, 8, 7], GOLD.light, 0.6, "thin"),
      line("M-2.2-18L0-16 2.2-18.6", CINNABAR.dark, 1.2),
      rod("M-11.5-12Q0-7 11.5-12", GREEN.slope, 1.8),
    ),
  },
  ink_wash_robe: {
    cloth: { main: PAPER, shade: "#d5cfd0", trim: IRON.dark, sash: IRON.dark },
    skirt: layers(
      shape(FLARED, PAPER),
      shade("M-14-4L-7-11-3-6 3-12 9-5 11-7 15-3Q0 0-14-4Z", IRON.light),
      shade("M-16-3L-10-6-6-4-1-8 5-3 8-4 12-2Q0 0-16-3Z", NAVY),
    ),
    top: shape(CHEST, PAPER) + lapels(IRON.dark) + disc(4.4, -15, 2, CINNABAR.light, "none"),
  },
  festival_lion: {
    cloth: { main: GOLD.light, shade: GOLD.dark, trim: CINNABAR.light, sash: GREEN.pine },
    skirt: layers(
      trousers(GOLD.light),
      pair(rod("M1.5-8.5q2 2 4 0q2 2 4.5 0M2-4q1.6 1.6 3.4 0q1.6 1.6 3.6 0", CINNABAR.light, 1.4)),
    ),
    top: layers(
      shape(CHEST, GOLD.light),
      sash(GREEN.pine),
      disc(0, -15.5, 2.6, GOLD.dark, "thin"),
      at(0, -15.5, SPARK, { scale: 0.3 }),
    ),
    mantle: shape(
      "M-9-25H9Q15-21 10-19Q9-15 5-18Q0-15-5-18Q-9-15-10-19Q-15-21-9-25Z",
      CINNABAR.light,
      "thin",
    ),
  },
};
