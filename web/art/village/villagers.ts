// The villagers' faces, by content id. Each is drawn about the origin.

import { disc, layers, line, oval, pair, shade, shape, slab } from "../draw";
import { AZURITE, BLUSH, CINNABAR, CLOUD, GOLD, GREEN, INK, IRON, NAVY, SKIN, WOOD } from "../palette";
import { THATCH } from "./parts";

const head = (robe: string) =>
  layers(
    shape("M-13 20Q-12 9 0 9T13 20Z", robe),
    oval(0, 0, 12, 11, SKIN),
    pair(oval(7.5, 4.5, 2.2, 1.4, BLUSH, "none")),
  );
const fringe = (hair: string) => shape("M-12-1C-13-15 13-15 12-1Q6-3 0-7Q-6-3-12-1Z", hair, "thin");
const EYES = pair(disc(4.6, 1, 1.4, INK, "none"));
const SMILING_EYES = pair(line("M2.8 1.5q1.8-2.2 3.6 0", INK, 1.1));
const SMILE = line("M-2 5.5q2 2 4 0", INK, 1);

export const VILLAGERS: Record<string, string> = {
  granny_wang: layers(
    disc(0, -14, 5, CLOUD),
    head(IRON.dark),
    fringe(CLOUD),
    SMILING_EYES,
    SMILE,
    line("M-8-16l16 3", WOOD, 1.3),
  ),
  headman: layers(
    head(WOOD),
    pair(shape("M12-5q3 4 0 8q-3-3 0-8Z", IRON.light, "thin") + shade("M0 4q5-1 7 4q-5 0-7-2Z", IRON.dark)),
    EYES,
    line("M0-11q-1-5 3-6M-7-3l4-1.5M7-3l-4-1.5", INK, 1),
  ),
  ah_niu: layers(
    head(GREEN.pine),
    shape("M-19-4L0-18 19-4Z", THATCH),
    EYES,
    oval(0, 6.5, 2.4, 1.8, CINNABAR.dark, "none"),
  ),
  scholar_meng: layers(
    head(AZURITE.rock),
    shape("M-12-4L-9-18H9L12-4Z", NAVY),
    slab([-2, -10, 4, 4], GREEN.lawn, 1, "none"),
    EYES,
    pair(line("M3 3.6h3.4", IRON.light, 0.9)),
    line("M-2 7h4", INK, 1),
  ),
  little_bean: layers(
    pair(disc(11, -10, 4.6, INK) + disc(8.5, -8, 1.8, CINNABAR.light, "none")),
    head(CINNABAR.light),
    fringe(INK),
    EYES,
    shape("M-3 4.5h6q-3 6-6 0Z", CINNABAR.dark, "none"),
  ),
  widow_qian: layers(
    oval(0, -13, 9, 5.5, INK),
    head("#a678c9"),
    fringe(INK),
    disc(9, -13, 3, GOLD.light, "thin"),
    pair(disc(12, 6, 1.8, GOLD.light, "thin")),
    SMILING_EYES,
    SMILE,
    disc(5, 7, 0.7, INK, "none"),
  ),
};
