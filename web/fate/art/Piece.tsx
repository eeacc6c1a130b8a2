// The picture of each form of pill and artifact, on a disc in its grade's colour.

import { AZURITE, CINNABAR, CLOUD, GOLD, GREEN, IRON, PETAL, WOOD } from "../../art/palette";
import { dyeOf, Ink } from "./ink";

type Shapes = [path: string, fill: string][];

const pill = (fill: string, mark: string): Shapes => [
  ["M-13 8Q0 18 13 8Z", GREEN.slope],
  ["M0-12a10.5 10.5 0 1 0 .1 0Z", fill],
  [mark, CLOUD],
];
const SWIRL = "M-6 1Q-6-7 2-7Q-3-4-2 0Q2 3 6-2Q5 6-2 5Z";
const STAR = "M0-8L2-3.5L7-1.5L2 .5L0 5L-2 .5L-7-1.5L-2-3.5Z";

const FORMS: Record<string, Shapes> = {
  qi_nourishing_pellet: pill(CINNABAR.light, SWIRL),
  spirit_settling_pill: pill(GREEN.pine, "M0-7Q8 4 0 4Q-8 4 0-7Z"),
  star_dew_pill: pill(AZURITE.rock, STAR),
  long_life_peach_pill: pill(PETAL, SWIRL),
  moon_jade_pill: pill(IRON.light, "M2-8A6.5 6.5 0 1 0 5 3Q-4 1 2-8Z"),
  sun_crow_elixir: pill(GOLD.light, STAR),
  pill_of_nowhere: pill(dyeOf(3)[1], "M0-2Q-9-10-6 3L0-1L6 3Q9-10 0-2Z"),
  iron_sceptre: [
    ["M-14 9Q-9 11-6 5Q-4-2 2-5L5-2Q0 0-2 7Q-6 16-14 12Z", IRON.light],
    ["M1-1Q-6-1-5-7Q-3-11 1-9Q2-16 9-14Q14-11 11-6Q16-4 13 1Q8 5 1-1Z", GOLD.light],
    ["M5-8a2.5 2.5 0 1 0 .1 0Z", GREEN.pine],
  ],
  dark_iron_bell: [
    ["M-2-15h4v9h-4ZM0 8a3 3 0 1 0 .1 0Z", GOLD.light],
    ["M-12 9Q-8 5-8-2Q-8-9 0-9Q8-9 8-2Q8 5 12 9Z", IRON.dark],
    ["M-9 2H9L10 5H-10Z", GOLD.light],
  ],
  stargazers_jade_rule: [
    ["M-13 8L8-13L13-8L-8 13Z", GREEN.slope],
    ["M0-5L1.5-1.5L5 0L1.5 1.5L0 5L-1.5 1.5L-5 0L-1.5-1.5Z", GOLD.light],
  ],
  drifting_cloud_whisk: [
    ["M-13 11L-1-9L2-7L-10 13Z", WOOD],
    ["M-1-9Q8-18 12-5Q13 6 15 10Q9 11 7 6L5 12Q1 4 3-5Z", CLOUD],
  ],
  sunrise_lantern: [
    ["M-5-13H5V10H2V15H-2V10H-5Z", GOLD.light],
    ["M-5-10C-16-8-16 6-5 8H5C16 6 16-8 5-10Z", CINNABAR.light],
    ["M0-7Q7-1 0 5Q-7-1 0-7Z", GOLD.pale],
  ],
  sky_mending_pagoda: [
    ["M-5-8H5L7 13H-7Z", CLOUD],
    ["M-9-8Q-3-9 0-15Q3-9 9-8L6-5H-6ZM-11-1L-5-2H5L11-1L8 2H-8ZM-13 6L-6 5H6L13 6L10 9H-10Z", AZURITE.rock],
  ],
  gourd_of_hours: [
    ["M-2-15H2V-11Q9-8 4-2C14 2 11 14 0 14C-11 14-14 2-4-2Q-9-8-2-11Z", GOLD.dark],
    ["M-5-3H5L11 2L8 4L4 0H-5Z", CINNABAR.light],
  ],
};

export function PieceArt({ form, grade, size }: { form: string; grade: number; size: number }) {
  return (
    <Ink viewBox="-19 -19 38 38" width={size} height={size} strokeWidth={1.8} style={{ flex: "none" }}>
      <circle r={19} fill={dyeOf(grade)[0]} stroke="none" />
      {FORMS[form]?.map(([path, fill]) => (
        <path key={path} d={path} fill={fill} />
      ))}
    </Ink>
  );
}
