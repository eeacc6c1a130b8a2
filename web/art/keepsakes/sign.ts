// The board on the gate that bears the sect's name, centred on the origin.

import { type Box, layers, slab } from "../draw";
import { GOLD, NAVY } from "../palette";

const WIDEST = 84;
const NARROWEST = 26;
const HEIGHT = 14;
/** Pixels of lettering to one unit of the island: enough for a portrait, or for the largest pet. */
const SHARPNESS = 4;
const LETTER_SIZES = { largest: 11, smallest: 8 };

export const SIGN_BOX: Box = [-WIDEST / 2 - 10, -14, WIDEST + 20, 28];

function font(size: number): string {
  return `700 ${size * SHARPNESS}px WenKai, serif`;
}

/**
 * The name goes in as pixels. A drawing that is turned into a bitmap cannot use the page's fonts, and this way
 * the player's text never becomes markup. A long name is written smaller, and then narrower.
 */
export async function signDrawing(name: string): Promise<string> {
  await document.fonts.load(font(LETTER_SIZES.largest), name);
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("No canvas to write the sign on");
  pen.font = font(LETTER_SIZES.largest);
  const natural = pen.measureText(name).width / SHARPNESS;
  const width = Math.ceil(Math.min(WIDEST, Math.max(NARROWEST, natural)));
  canvas.width = width * SHARPNESS;
  canvas.height = HEIGHT * SHARPNESS;
  pen.font = font(Math.max(LETTER_SIZES.smallest, LETTER_SIZES.largest * Math.min(1, width / natural)));
  Object.assign(pen, { fillStyle: GOLD.light, textAlign: "center", textBaseline: "middle" });
  pen.fillText(name, canvas.width / 2, canvas.height * 0.53, canvas.width);
  return layers(
    slab([-width / 2 - 4, -HEIGHT / 2 - 1.2, width + 8, HEIGHT + 2.4], GOLD.dark, 2),
    slab([-width / 2 - 2.8, -HEIGHT / 2, width + 5.6, HEIGHT], NAVY, 1, "none"),
    `<image x="${-width / 2}" y="${-HEIGHT / 2}" width="${width}" height="${HEIGHT}" href="${canvas.toDataURL()}"/>`,
  );
}
