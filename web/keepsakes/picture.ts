// The portrait: the island with the companions lined up on it, as a PNG.

import { discipleSvg } from "../art/disciple";
import { type Box, layers, slab, svg } from "../art/draw";
import { loadOutfit } from "../art/figure/outfit";
import { ISLAND_BOX, islandSvg } from "../art/island";
import { homeParts, packLand } from "../art/keepsakes/home";
import { APRICOT, PAPER } from "../art/palette";
import type { IslandView } from "../generated/types";
import { attireReady } from "../packs/looks/useAttire";
import { type Point, placeInLine } from "./placing";

const FRAME: Box = [-32, -46, 420, 350];
const SKY: Box = [-24, -38, 404, 334];
const PIXELS_TO_A_UNIT = 3;

/** Where the picture that `discipleSvg` gives lies, for a figure whose feet are at this point. */
export function figureBox({ x, y }: Point): Box {
  return [x - 48, y - 80, 96, 96];
}

function nested([x, y, width, height]: Box, picture: string): string {
  return picture.replace("<svg ", `<svg x="${x}" y="${y}" width="${width}" height="${height}" `);
}

/** As a `data:` URL. */
export async function takePortrait({ home, ornaments, companions }: IslandView): Promise<string> {
  const [land] = await Promise.all([
    packLand(home),
    attireReady(),
    ...companions.map(({ look }) => loadOutfit(look)),
  ]);
  const figures = companions.map(({ look }, index) => {
    const feet = placeInLine(index, companions.length);
    return { depth: feet.y, drawing: nested(figureBox(feet), discipleSvg(look, "stand")) };
  });
  const parts = [...(await homeParts(home)), ...figures].toSorted((one, other) => one.depth - other.depth);
  const drawing = layers(
    slab(FRAME, PAPER, 0, "none"),
    slab(SKY, APRICOT.light, 10),
    land?.draw("day") ?? nested(ISLAND_BOX, islandSvg(home.realm, ornaments, "day", home.sky)),
    ...parts.map((part) => part.drawing),
  );
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg(FRAME, drawing))}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = FRAME[2] * PIXELS_TO_A_UNIT;
  canvas.height = FRAME[3] * PIXELS_TO_A_UNIT;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/png");
}
