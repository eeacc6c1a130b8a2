// Day and night over an island.

import { disc, filtered, layers } from "../draw";
import { APRICOT, CINNABAR, CLOUD, GOLD, INK, PAPER } from "../palette";

export type Light = "day" | "night";

/** How much of red, green and blue is left by night. */
export const MOONLIGHT = [0.74, 0.82, 0.97] as const;
const UNDIMMED: string[] = [GOLD.pale, GOLD.light, INK, PAPER, CINNABAR.light];

/** The drawing in this light. By night the land cools and the buildings stay warm, as if lit by their lanterns. */
export function lit(light: Light, drawing: string): string {
  if (light === "day") return drawing;
  return filtered(drawing, "night").replace(/#[0-9a-f]{6}/g, (colour) => {
    if (UNDIMMED.includes(colour)) return colour;
    const channels = MOONLIGHT.map((share, index) => {
      const channel = Number.parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16);
      return Math.round(channel * share);
    });
    return `rgb(${channels.join()})`;
  });
}

export const LUMINARY: Record<Light, string> = {
  day: disc(0, 0, 29, GOLD.light),
  night: layers(
    disc(0, 0, 29, CLOUD),
    disc(9, -13, 6, APRICOT.light, "none"),
    disc(-7, -17, 3, APRICOT.light, "none"),
    disc(17, -1, 3.5, APRICOT.light, "none"),
  ),
};
