// Strokes and shapes as SVG markup. Only attributes are used, so drawings never clash on a page.

import { INK, PAPER } from "./palette";

/** How a filled shape is outlined: in full, thinly as a small part, or not at all as a shade. */
export type Edge = "full" | "thin" | "none";

const EDGES: Record<Edge, string> = { full: "", thin: ' stroke-width="1.6"', none: ' stroke="none"' };

/** Left, top, width and height. */
export type Box = readonly [number, number, number, number];

export function shape(d: string, fill: string, edge: Edge = "full"): string {
  return `<path d="${d}" fill="${fill}"${EDGES[edge]}/>`;
}

export function shade(d: string, fill: string): string {
  return shape(d, fill, "none");
}

export function oval(
  x: number,
  y: number,
  rx: number,
  ry: number,
  fill: string,
  edge: Edge = "full",
): string {
  return `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"${EDGES[edge]}/>`;
}

export function disc(x: number, y: number, radius: number, fill: string, edge: Edge = "full"): string {
  return oval(x, y, radius, radius, fill, edge);
}

export function slab([x, y, width, height]: Box, fill: string, round = 0, edge: Edge = "full"): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${round}" fill="${fill}"${EDGES[edge]}/>`;
}

export function line(d: string, colour: string = INK, width = 1): string {
  return `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
}

/** A coloured line with an outline: a handle, a rope, a stem. */
export function rod(d: string, colour: string, width: number): string {
  return line(d, INK, width + 2.2) + line(d, colour, width);
}

export interface Placing {
  scale?: number;
  /** Degrees, clockwise. */
  turn?: number;
  flip?: boolean;
}

export function at(
  x: number,
  y: number,
  drawing: string,
  { scale = 1, turn = 0, flip }: Placing = {},
): string {
  const size = `scale(${flip ? -scale : scale} ${scale})`;
  return `<g transform="translate(${x} ${y}) rotate(${turn}) ${size}">${drawing}</g>`;
}

export function turned(degrees: number, x: number, y: number, drawing: string): string {
  return `<g transform="rotate(${degrees} ${x} ${y})">${drawing}</g>`;
}

export function mirrored(drawing: string): string {
  return at(0, 0, drawing, { flip: true });
}

/** A drawing and its mirror image. */
export function pair(drawing: string): string {
  return drawing + mirrored(drawing);
}

export function layers(...drawings: string[]): string {
  return drawings.join("");
}

/** A bitmap among the shapes. It cannot be recoloured as they are, so `rim` and `lit` give it a filter. */
export function painted([x, y, width, height]: Box, url: string): string {
  const place = `x="${x}" y="${y}" width="${width}" height="${height}" preserveAspectRatio="none"`;
  return `<image filter="none" ${place} href="${url}"/>`;
}

/** Gives each bitmap of a drawing one of the filters that `web/pet/drawing/sheet.ts` defines. */
export function filtered(drawing: string, filter: "rim" | "night"): string {
  return drawing.replace(/<image filter="[^"]*"/g, `<image filter="url(#${filter})"`);
}

/** Recolours a drawing: each colour that is a key of `dyes` is replaced by its value. */
export function dyed(drawing: string, dyes: Record<string, string>): string {
  return drawing.replace(/#[0-9a-f]{6}/g, (colour) => dyes[colour] ?? colour);
}

const SPECTRE = { dark: [52, 74, 138], light: [236, 252, 255] } as const;

/** The drawing in shades of moonlit blue. */
export function spectral(drawing: string): string {
  const tinted = drawing.replace(/#(\w\w)(\w\w)(\w\w)/g, (_, ...channels: string[]) => {
    const lightness = channels.slice(0, 3).reduce((sum, hex) => sum + Number.parseInt(hex, 16), 0) / 765;
    const share = Math.sqrt(Math.max(0, lightness - 0.17) / 0.83);
    return `rgb(${SPECTRE.dark.map((from, index) => Math.round(from + ((SPECTRE.light[index] ?? from) - from) * share))})`;
  });
  return `<g stroke="rgb(${SPECTRE.dark})">${tinted}</g>`;
}

/** The drawing's outline, widened into the paper rim that sets it off from any wallpaper. */
export function rim(drawing: string): string {
  const bare = drawing.replace(/ stroke[a-z-]*="[^"]*"/g, "").replace(/ fill="(?!none)[^"]*"/g, "");
  return `<g fill="${PAPER}" stroke="${PAPER}" stroke-width="8">${filtered(bare, "rim")}</g>`;
}

/** A whole picture in warm ink, painted behind the fills. It takes the size of its container. */
export function svg(box: Box, drawing: string): string {
  const ink = `stroke="${INK}" stroke-width="2.4" stroke-linejoin="round" stroke-linecap="round" paint-order="stroke"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box.join(" ")}" aria-hidden="true"><g ${ink}>${drawing}</g></svg>`;
}

/** Picks an option by an index of any size or sign, wrapping around. */
export function cycle<T>(options: readonly [T, ...T[]], index: number): T {
  return options.at(index % options.length) ?? options[0];
}
