// Each realm's mountain by moonlight, for the dark theme: a night sky behind land that has cooled.

import { MOON, moonlit } from "../moonlight";
import { STARS } from "../stars";
import dao from "./dao.svg?raw";
import divine from "./divine.svg?raw";
import immortal from "./immortal.svg?raw";
import mortal from "./mortal.svg?raw";
import trueDivine from "./true_divine.svg?raw";

/** Blue light would turn the golden realm to mud. */
const DUSK = [0.52, 0.42, 0.66];

/** `sky` holds the night colours of the first fills in the drawing, which are its sky, its sun and its far hills. */
const NIGHTS: Record<number, { drawing: string; sky: string[]; light?: number[] }> = {
  1: { drawing: mortal, sky: ["#161d38", MOON, "#1f2b4d", "#1f2b4d", "#21385a"] },
  2: { drawing: immortal, sky: ["#12263a", "#193349", "#24475a", MOON, "#1d4054"] },
  3: { drawing: divine, sky: ["#241b3a", "#2d2246", "#3d2f55", "#8a7358", MOON], light: DUSK },
  4: { drawing: trueDivine, sky: ["#141938", "#1e2550", "#2b3068"] },
  5: { drawing: dao, sky: ["#191a30", "#2a2c48"] },
};

function byNight(drawing: string, sky: string[], light?: number[]): string {
  const scene = drawing.indexOf("</defs>");
  const unused = [...sky];
  const stars = `<path d="${STARS}" stroke="${MOON}" opacity="0.6"/>`;
  return drawing
    .replace(/(fill=")?(#[0-9a-f]{6})\b/g, (_, fill = "", colour, at) => {
      return fill + ((fill && at > scene && unused.shift()) || moonlit(colour, light));
    })
    .replace(/<rect[^>]* width="960" height="540"[^>]*>/, `$&${stars}`);
}

/** The URL of a realm's mountain at night, without halls. */
export function nightMapArt(realm: number): string {
  const night = NIGHTS[realm];
  if (night === undefined) throw new Error(`No map of realm ${realm}`);
  return `data:image/svg+xml,${encodeURIComponent(byNight(night.drawing, night.sky, night.light))}`;
}
