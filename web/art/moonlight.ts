// Scenery as the dark theme shows it: cooled by moonlight.

export const MOON = "#f4ecd8";

/** How much of red, green and blue is left. */
const MOONLIGHT = [0.5, 0.6, 0.78];

export function moonlit(drawing: string, light = MOONLIGHT): string {
  return drawing.replace(/#[0-9a-f]{6}\b/g, (colour) => {
    const channel = (index: number) => Number.parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16);
    return `rgb(${light.map((share, index) => Math.round(channel(index) * share)).join()})`;
  });
}
