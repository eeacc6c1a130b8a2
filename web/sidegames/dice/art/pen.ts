// The few strokes and colours that the den's drawings are made of.

export const INK = "#3b2a2a";
export const WHITE = "#fffcf2";
export const CREAM = "#fff3d6";
export const RED = "#e06a42";
export const DARK_RED = "#b6411f";
export const PINK = "#f8a48c";
export const GOLD = "#ffd166";
export const BRONZE = "#e0a23e";
export const WOOD = "#b9794a";
export const JADE = "#74b893";
export const PINE = "#3f9180";
export const SKY = "#c4e9ea";
export const BLUE = "#3f6fa8";
export const NAVY = "#1f2a44";
export const VIOLET = "#7143ad";
export const GREY = "#a2a6bb";

export const shape = (path: string, fill: string) => `<path d="${path}" fill="${fill}"/>`;
/** A shape with no outline. */
export const patch = (path: string, fill: string) => `<path d="${path}" fill="${fill}" stroke="none"/>`;
export const line = (path: string, width = 2.2, colour = INK) =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
export const oval = (x: number, y: number, rx: number, ry: number, fill: string) =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;
export const disc = (x: number, y: number, radius: number, fill: string) => oval(x, y, radius, radius, fill);
/** An oval with no outline. */
export const spot = (x: number, y: number, rx: number, ry: number, fill: string) =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}" stroke="none"/>`;
export const box = (x: number, y: number, width: number, height: number, fill: string, round = 2) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${round}" fill="${fill}"/>`;
/** One half of a drawing, and its mirror image. */
export const both = (...half: string[]) => `${half.join("")}<g transform="scale(-1 1)">${half.join("")}</g>`;

export const inked = (viewBox: string, width: number, body: string) =>
  `<svg viewBox="${viewBox}" stroke="${INK}" stroke-width="${width}" stroke-linejoin="round"
    stroke-linecap="round" paint-order="stroke">${body}</svg>`;
