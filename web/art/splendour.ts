// The grand effects over an island, each centred on the origin.

import { at, disc, layers, line, shade } from "./draw";
import { SPARK } from "./marks";
import { CLOUD, GOLD, RAINBOW } from "./palette";

export const GOLDEN_GRADES = 6;

export function goldenReach(grade: number): number {
  return 34 + 14 * grade;
}

/** Rays that lengthen and multiply with the grade. The fourth adds a ring, and the last a rainbow. */
export function goldenRays(grade: number, frame: number): string {
  const [reach, count] = [goldenReach(grade), 6 + 3 * grade];
  const ring = (radius: number, colour: string, width: number) =>
    line(`M0 ${-radius}a${radius} ${radius} 0 1 0 .1 0`, colour, width);
  const rays = Array.from({ length: count }, (_, index) => {
    const long = (index + frame) % 2 === 0;
    const [from, to, half] = [0.3 * reach, reach * (long ? 1 : 0.74), 2.5 + 0.6 * grade];
    const belly = 0.35 * from + 0.65 * to;
    const ray = (width: number) => `M0 ${-from}L${width} ${-belly}L0 ${-to}L${-width} ${-belly}Z`;
    const body =
      shade(ray(half + 1.5), GOLD.dark) + shade(ray(half), GOLD.light) + shade(ray(half / 3), CLOUD);
    const tip = grade > 1 && !long ? at(0, -0.9 * reach, SPARK, { scale: 0.6 + 0.12 * grade }) : "";
    return at(0, 0, body + tip, { turn: (360 * index) / count });
  });
  return layers(
    ...(grade === GOLDEN_GRADES
      ? RAINBOW.map((colour, band) => ring(0.8 * reach - 3 * band, colour, 3.4))
      : []),
    grade >= 4 ? ring(0.5 * reach, GOLD.dark, 5) + ring(0.5 * reach, CLOUD, 2.4) : "",
    ...rays,
    grade >= 5 ? disc(0, 0, 0.16 * reach, CLOUD, "none") : "",
    at(0, 0, SPARK, { scale: 1.6 + 0.5 * grade, turn: 45 * (frame % 2) }),
  );
}
