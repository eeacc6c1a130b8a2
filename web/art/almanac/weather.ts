// What lies on the lawn and what hangs in the air, in the island's own coordinates. Both fit every island.

import { at, disc, layers, line, oval, shade, shape } from "../draw";
import { AZURITE, CLOUD, GOLD, GREEN } from "../palette";

type Places = readonly (readonly [x: number, y: number])[];

const ON_THE_LAWN: Places = [
  [104, 176],
  [196, 196],
  [262, 188],
  [56, 178],
  [150, 172],
  [232, 174],
  [116, 199],
  [172, 203],
  [84, 190],
  [274, 178],
  [202, 170],
  [246, 195],
  [142, 200],
  [308, 180],
];
const IN_THE_AIR: Places = [
  [142, 72],
  [218, 66],
  [146, 118],
  [214, 108],
  [160, 48],
  [196, 84],
  [226, 138],
  [166, 98],
  [200, 46],
  [132, 144],
];

function scattered(places: Places, thing: string, tilt: number): string {
  return layers(...places.map(([x, y], index) => at(x, y, thing, { turn: tilt * (((index * 3) % 5) - 2) })));
}

/** `tilt` turns each by up to twice so many degrees. */
export function strewn(thing: string, tilt = 0, count: number = ON_THE_LAWN.length): string {
  return scattered(ON_THE_LAWN.slice(0, count), thing, tilt);
}

export function falling(thing: string, tilt = 0, count: number = IN_THE_AIR.length): string {
  return scattered(IN_THE_AIR.slice(0, count), thing, tilt);
}

export function leaf(colour: string): string {
  return shape("M-4.5 1Q-2-4.5 4.5-2Q3 3.5-4.5 1Z", colour, "thin");
}

export function grass(colour: string): string {
  return shape("M-4 0L-6-7-2-3 0-10 2-3 6-7 4 0Z", colour, "thin");
}

export const RAINDROP = line("M1.5-4L-1.5 4", CLOUD, 3.2) + line("M1.5-4L-1.5 4", AZURITE.rock, 1.5);
export const PUDDLE = oval(0, 0, 11, 3.4, AZURITE.water, "thin") + line("M-4 0Q0 1.6 4 0", AZURITE.rock);
export const DEWDROP =
  shape("M0-6Q6 2 0 2.5Q-6 2 0-6Z", AZURITE.water, "thin") + line("M-1-.5h.1", CLOUD, 1.6);
export const SNOWFLAKE = disc(0, 0, 2.3, CLOUD, "thin");
export const FROST = line("M-5 0H5M-3-3L3 3M3-3L-3 3", CLOUD, 1.6);
export const FIREFLY = disc(0, 0, 3.6, GOLD.pale, "none") + disc(0, 0, 1.7, GOLD.light, "thin");
export const SPROUT =
  line("M0 0V-4", GREEN.dark, 1.4) + shape("M0-4Q-6-3-6-8Q-1-9 0-4Q1-9 6-8Q6-3 0-4Z", GREEN.slope, "thin");
export const SNOWDRIFT = shape("M-13 2Q-12-4-5-3Q0-7 6-3Q13-3 13 2Q0 5-13 2Z", CLOUD, "thin");

/** Night dims only colours in hexadecimal, and dimmed snow would pass for a pond. */
const SNOW = "snow";

export const SNOWFIELD = layers(
  shade(
    "M42 176Q46 164 74 168Q100 158 132 163Q178 157 224 163Q240 176 266 174Q282 180 284 190Q266 201 228 205Q206 214 182 210Q156 216 132 209Q106 210 91 201Q52 198 42 176Z",
    SNOW,
  ),
  line("M70 184q10 4 20 1M168 196q14 5 28 0M236 190q10 3 20-2M108 172q8 2 16 0", AZURITE.water, 2.4),
);
