// The keepsakes' drawings: one file for each content id, but for the robes, which share `robes.ts`.
// Each is fetched when first asked for.

import { layers, line, pair, shape, svg } from "../draw";
import type { Robe } from "../figure/look";

const FILES = new Map(
  Object.entries(import.meta.glob<string>("./*/*.svg", { query: "?raw", import: "default" })).map(
    ([path, load]) => [path.replace(/.*\/|\.svg/g, ""), load],
  ),
);

const SLEEVE = "M6-23.5Q13-22 20-19Q20-14 17-10.5Q9-13 6-23.5Z";
const CUFF = "M19-18.4Q19-14.4 16.6-11.6";

/** Markup to put inside another picture. A decoration has its foot at the origin. */
export async function keepsakeDrawing(id: string): Promise<string> {
  const load = FILES.get(id);
  if (!load) throw new Error(`No drawing of the keepsake "${id}"`);
  return (await load()).replace(/<\/?svg[^>]*>/g, "");
}

export async function robeDrawing(id: string): Promise<Robe> {
  const robe = (await import("./robes")).ROBES[id];
  if (!robe) throw new Error(`No drawing of the robe "${id}"`);
  return robe;
}

/** A square picture of any keepsake by itself. */
export async function keepsakeSvg(id: string): Promise<string> {
  const load = FILES.get(id);
  if (load) return load();
  const { cloth, skirt, top, mantle = "" } = await robeDrawing(id);
  const sleeve = shape(SLEEVE, cloth.main) + line(CUFF, cloth.trim, 1.8);
  return svg([-24, -37, 48, 48], layers(skirt, top, pair(sleeve), mantle));
}
