// The five celestial beasts, as babies.

import { at, disc, layers, line, oval, pair, rod, shade, shape } from "../draw";
import { AZURITE, CINNABAR, CLOUD, GOLD, GREEN, INK, IRON, NAVY, PETAL, RAINBOW } from "../palette";
import { eyes, face, type Species, sitting } from "./parts";

const TEAL = "#6cc5b8";

export const CELESTIAL: Record<string, Species> = {
  azure_dragon: (blinks) =>
    layers(
      shape("M17-19q-4-7 2-11q5 6-2 11Z", GOLD.light, "thin"),
      rod("M-5-17Q-11-4-1-4Q4-4 6-9T14-8Q20-9 17-19", TEAL, 6.5),
      line("M-7-13l3 1M-7-9l3-1M-4-5l2-2", GOLD.pale, 1.3),
      oval(-10, -2, 2.8, 1.8, TEAL, "thin") + oval(12, -3, 2.8, 1.8, TEAL, "thin"),
      at(
        -5,
        -23,
        pair(rod("M4-7L7-15M5.5-11l4-1", GOLD.light, 2) + shape("M9-4l6-2-2 4 2 3-6 1Z", GREEN.pine, "thin")),
      ),
      oval(-5, -23, 10.5, 8.5, TEAL),
      oval(-5, -19, 5.5, 3.4, GOLD.pale, "none"),
      face(-5, -24, blinks, pair(disc(1.6, 3.8, 0.6, INK, "none") + line("M5 5q5 4 8 1", GOLD.dark, 1))),
    ),
  vermilion_bird: (blinks) =>
    layers(
      ...["M7-8Q20-12 18-27", "M7-7Q18-6 20-16", "M7-5Q14-1 19-5"].map((d) => rod(d, GOLD.light, 2)),
      ...[
        [18, -28],
        [20, -17],
        [20, -6],
      ].map(([x = 0, y = 0]) => disc(x, y, 2.6, CINNABAR.light, "thin")),
      rod("M-7-4V0M1-4V0", GOLD.dark, 1.4),
      shape("M-7-25q-4-7 0-9q2 3 3 1q0-5 4-5q-1 5 2 5q2 4-1 8Z", GOLD.light, "thin"),
      oval(-3, -15, 12.5, 12, CINNABAR.light),
      oval(-3, -8.5, 7, 4.6, RAINBOW[1], "none"),
      at(-3, 0, pair(shape("M10-15q7 2 4 9q-5-2-4-9Z", CINNABAR.dark, "thin"))),
      face(-3, -18, blinks, shape("M-2.4 2L0 .4 2.4 2 0 4.6Z", GOLD.light, "thin")),
    ),
  qilin: (blinks) =>
    layers(
      shape("M13-13Q22-13 21-25Q18-21 16-23Q12-19 13-13Z", TEAL, "thin"),
      ...[-5, 0, 8, 12.5].map(
        (x) => rod(`M${x}-9V-3`, GOLD.pale, 2.6) + oval(x, -1.4, 2.7, 1.7, CLOUD, "thin"),
      ),
      oval(4, -12, 11, 6.5, GOLD.pale),
      line("M3-15q2 3 4 0q2 3 4 0M5-11.5q2 3 4 0q2 3 4 0", GOLD.dark, 1),
      shape("M-17-20Q-21-31-11-32Q-6-37 0-32Q9-30 6-16Z", TEAL),
      shape("M-8-29L-6-40L-3.5-29Z", CINNABAR.light, "thin"),
      at(-6, -23, pair(shape("M8-4q5-4 7-1q-2 4-7 4Z", GOLD.pale, "thin"))),
      oval(-6, -22.5, 9.8, 8.2, GOLD.pale),
      face(-6, -22.5, blinks),
    ),
  white_tiger: (blinks) =>
    layers(
      rod("M8-4Q20-3 18-17", CLOUD, 3.4),
      line("M17-14h3M16-8l3 1M13-5.5l1 2.5", IRON.dark, 1.4),
      sitting(CLOUD, CLOUD),
      pair(
        disc(8.5, -29, 3.8, CLOUD) +
          disc(8.5, -29, 1.8, PETAL, "none") +
          line("M9-9H6M9-6H6.5", IRON.dark, 1.3),
      ),
      oval(0, -21, 12.5, 9.5, CLOUD),
      line("M-3-29h6M-2.4-27h4.8M-3.4-25h6.8M0-29v4", IRON.dark, 1.1),
      pair(shade("M12.5-24L8.5-22.5 12.5-21.5ZM12.3-19.5L9.5-19 11.5-17Z", IRON.dark)),
      face(
        0,
        -20.5,
        blinks,
        line("M-2 3.2q1 1.3 2 0q1 1.3 2 0M0 2v1", INK, 1) + shade("M1 4h1.8L2 6.2Z", AZURITE.rock),
      ),
    ),
  black_tortoise: (blinks) =>
    layers(
      rod("M12-12Q20-20 11-23Q5-26 10-30", RAINBOW[3], 3),
      oval(11, -32, 5.4, 4.2, RAINBOW[3]),
      at(11, -32, eyes(blinks, 3), { scale: 0.75 }),
      oval(-2, -2, 3.6, 2.6, GREEN.slope, "thin") + oval(14, -2, 3.6, 2.6, GREEN.slope, "thin"),
      shape("M-8-5C-8-25 20-25 20-5Z", IRON.dark),
      line("M3-15h6l3 4-3 4H3L0-11ZM12-11h6M9-15l2-3", NAVY, 1.1),
      rod("M-7-5H20", GOLD.pale, 1.8),
      oval(-11, -12, 9.5, 8, GREEN.slope),
      face(-11, -12.5, blinks, line("M-2 3q2 2 4 0", INK, 1)),
    ),
};
