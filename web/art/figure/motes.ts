// The mote that floats beside a disciple on the pet. Its shape and colour tell their element, whatever they wear.

import { at, line, shade, shape } from "../draw";
import { AZURITE, CINNABAR, CLOUD, GOLD, GREEN, WOOD } from "../palette";
import type { Element } from "./look";

const MOTES: Record<Element, string> = {
  wood: shape("M-5 5Q-7-5 6-6Q7 6-5 5Z", GREEN.slope, "thin") + line("M-6 6L2-2", GREEN.dark),
  fire:
    shape("M0-8Q1-3 4-2Q7 5 0 6Q-7 5-4-3L-2-1Q-2-5 0-8Z", CINNABAR.light, "thin") +
    shade("M0 0Q4 5 0 5Q-4 5 0 0Z", GOLD.light),
  earth: shape("M-7 5L-2-6L1-1L3-3L7 5Z", "#d18f2e", "thin") + shade("M-2-6L1-1L3-3L7 5H1Z", WOOD),
  metal: shape("M0-7L5.5 0L0 7L-5.5 0Z", "#b4a0dc", "thin") + shade("M0-7V0H-5.5Z", CLOUD),
  water: shape("M0-7Q9 5 0 6Q-9 5 0-7Z", AZURITE.rock, "thin") + line("M-2 1Q-2 3.5 0 3.5", CLOUD),
};

export function mote(element: Element): string {
  return at(-26, -55, MOTES[element]);
}
