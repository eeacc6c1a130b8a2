// Hair styles, each in two parts: behind the head and over it.

import { cycle, disc, layers, line, oval, pair, rod, shade, shape } from "../draw";
import { CINNABAR, GOLD, GREEN, NAVY, PETAL, WOOD } from "../palette";
import { clothOf, type HairColour, hairColourOf, type Look } from "./look";

export interface Hair {
  back: string;
  front: string;
}

type Style = (colour: HairColour, ribbon: string) => Hair;

const CROWN_OF_HEAD = "C-19.5-11-10-17 0-17S19.5-11";
const PARTED = `M-16.3 2.5${CROWN_OF_HEAD} 16.3 2.5Q14.5 0 13.5-3.5C8-3.5 2.5-6.5 0-10.5C-2.5-6.5-8-3.5-13.5-3.5Q-14.5 0-16.3 2.5Z`;
const SWEPT = `M-16.3 3${CROWN_OF_HEAD} 16.3 3Q12.5-1 11.5-7Q8-3 2-2.5Q4-5 4-7.5Q-1-2.5-10-2.3L-8.8-5Q-14-2-16.3 3Z`;
const STRAIGHT = `M-16.3 7${CROWN_OF_HEAD} 16.3 7Q13.5 4 13-2.7Q9-2 6-2.3L4.7-6.5 3.5-2.2Q-1-1.8-5-2.3L-6.3-6-7.5-2.3Q-11-2.2-13-2.7Q-13.5 4-16.3 7Z`;
const RAGGED = `M-16.3 3${CROWN_OF_HEAD} 16.3 3L13-4 10-1.5 7-6 3-2 0-6.5-4-2-7-6-10.5-1.5-13-4Z`;

function fringe(d: string, colour: HairColour): string {
  return shape(d, colour.main, "thin") + line("M-11.5-10Q-9-13-5.5-13.8", colour.shine, 1.5);
}

const knot: Style = (colour, ribbon) => ({
  back: layers(
    shape("M3-19Q12-25 19-19Q14-19 12-15ZM3-18Q14-17 20-11Q13-12 9-12Z", ribbon),
    oval(0, -20.5, 6.3, 5.6, colour.main),
    line("M-3.5-22.5Q-2-24.3 0-24.3", colour.shine, 1.2),
  ),
  front: fringe(PARTED, colour) + shape("M-5.5-18Q0-19.6 5.5-18L5-15.5Q0-16.8-5-15.5Z", ribbon, "thin"),
});

const ponytail: Style = (colour, ribbon) => ({
  back: layers(
    shape("M-5-21C-14-28-24-20-22.5-9C-22-3-23 1-26 4C-18 5-14-2-14-10Z", colour.main),
    oval(-3, -20, 5.5, 4.8, colour.main),
    line("M-12-21Q-18-20-19.5-13", colour.shine, 1.2),
  ),
  front: fringe(SWEPT, colour) + shape("M-8.5-17Q-3-19.8 2.5-18.3L2.2-15.8Q-3-17-7.5-14.6Z", ribbon, "thin"),
});

const buns: Style = (colour) => ({
  back: pair(
    layers(
      shape("M16-10Q23-8 23.5 0L20.5-1.5 19 1.5Q19-5 15-8Z", CINNABAR.light),
      disc(13, -15.5, 6.5, colour.main),
      line("M11.5-19.5Q15-20.5 17-17.5", colour.shine, 1.2),
    ),
  ),
  front: layers(
    fringe(STRAIGHT, colour),
    pair(line("M7.8-16.3Q13-14.5 15.8-9.8", CINNABAR.light, 2.2) + disc(15.5, -10, 1.7, GOLD.light, "thin")),
  ),
});

const headband: Style = (colour, ribbon) => ({
  back: layers(
    shape("M-15-9Q-22-14-26-9Q-21-9-17-6ZM-15-8Q-23-6-24 1Q-19-2-15-4Z", ribbon),
    shape("M-8-15L-7-21-2-18 2-24 5-18 11-20 10-13Z", colour.main),
  ),
  front: fringe(RAGGED, colour) + shape("M-16-9.5Q0-14 16-9.5L16.8-6.3Q0-10.6-16.8-6.3Z", ribbon, "thin"),
});

const plaits: Style = (colour, ribbon) => ({
  back: pair(
    layers(
      shape("M18 14Q23 17 22 22Q16 21 16 15Z", colour.main),
      oval(17, 10.5, 3.4, 4, colour.main),
      oval(16, 4, 4, 5, colour.main),
      oval(17.6, 14.6, 2.6, 1.2, ribbon, "thin"),
    ),
  ),
  front: layers(
    fringe(SWEPT, colour),
    shape(
      "M11-17a2.4 2.4 0 0 1 4 2a2.4 2.4 0 0 1 0 4.4a2.4 2.4 0 0 1-4.4 1a2.4 2.4 0 0 1-2.6-3.6a2.4 2.4 0 0 1 3-3.8Z",
      PETAL,
      "thin",
    ),
    disc(12, -13, 1.3, CINNABAR.light, "none"),
  ),
});

const scholar: Style = (colour, ribbon) => ({
  back: pair(shape("M7-17Q20-17 23-5Q17-7 13-11Z", NAVY)),
  front: layers(
    fringe(PARTED, colour),
    shape("M-11-13L-9-24Q0-27.5 9-24L11-13Q0-16.5-11-13Z", "#35446e"),
    line("M-10-14.5Q0-17.8 10-14.5", ribbon, 1.8),
    oval(0, -20.5, 2.2, 1.8, GREEN.slope, "thin"),
  ),
});

const loops: Style = (colour) => ({
  back: pair(
    layers(
      shape(
        "M1-16C-1-28 9-33 13-27C16-22 10-16 5-15ZM5-19C9-20 11.5-24 10-25.7C7.5-28 4-24 5-19Z",
        colour.main,
      ),
      shape("M15-4C20 4 21 14 18 22Q12 21 8 14Z", colour.main),
    ),
  ),
  front: layers(
    fringe(PARTED, colour),
    shape("M0-22Q3-19 2.2-17L6-18.5Q5.5-14 0-14T-6-18.5L-2.2-17Q-3-19 0-22Z", GOLD.light, "thin"),
    shade("M0-6.5L1.4-4.2 0-2-1.4-4.2Z", CINNABAR.light),
    line("M17-5V4", GOLD.light),
    disc(17, 5.5, 1.5, GREEN.slope, "thin"),
  ),
});

const shaven: Style = (colour) => ({
  back: "",
  front: layers(
    shape("M-1-14Q-6-21 1-24Q-1-20 4-20Q5-16 2-14Z", colour.main, "thin"),
    line("M-4-10h.1M0-10.6h.1M4-10h.1M-4-6.6h.1M0-7.2h.1M4-6.6h.1", WOOD, 1.5),
  ),
});

const flowing: Style = (colour, ribbon) => ({
  back: shape("M-16-6Q-21 8-21 24L-16 21-12 25H12L16 21 21 24Q21 8 16-6Z", colour.main),
  front: layers(
    fringe(STRAIGHT, colour),
    pair(shape("M13-3H17L17.5 14H13.5Z", colour.main, "thin") + line("M13.8 9.5H17", ribbon, 2)),
  ),
});

const twinTails: Style = (colour, ribbon) => ({
  back: pair(
    shape("M13-13C23-21 30-9 27 2Q26 9 29 13C20 13 18 3 18-5Z", colour.main) +
      line("M21-12Q25-9 24.5-3", colour.shine, 1.2),
  ),
  front: fringe(RAGGED, colour) + pair(disc(15.5, -11.5, 2.4, ribbon, "thin")),
});

const bob: Style = (colour, ribbon) => ({
  back: layers(
    shape("M-16-8Q-24 4-19 12Q0 16 19 12Q24 4 16-8Z", colour.main),
    shape("M0-16Q-1-25 8-25Q3-22 3-16Z", colour.main),
  ),
  front: fringe(STRAIGHT, colour) + rod("M8-9L13.5-6.5", ribbon, 1.4),
});

const crowned: Style = (colour) => ({
  back: shape("M-14 0Q-18 10-15 18H15Q18 10 14 0Z", colour.main),
  front: layers(
    fringe(PARTED, colour),
    rod("M-13-21.5H13", GREEN.lawn, 1.4),
    shape("M0-30Q4.5-26 3.5-22L7.5-25.5Q8-16 0-16T-7.5-25.5L-3.5-22Q-4.5-26 0-30Z", GOLD.light, "thin"),
    disc(0, -19.5, 1.5, CINNABAR.dark, "none"),
    pair(shape("M13.5-3Q17.5 6 14 15Q12.5 6 13.5-3Z", colour.main, "thin")),
  ),
});

const sideCoil: Style = (colour, ribbon) => ({
  back: layers(
    rod("M3-25L26-12", GOLD.light, 1.2),
    line("M26-12V-4", GOLD.dark),
    disc(26, -3, 1.8, ribbon, "thin"),
    oval(13, -16, 9, 7.5, colour.main),
    line("M9-19Q16-22 18-15Q16-12 14-15", colour.shine, 1.2),
  ),
  front: fringe(SWEPT, colour),
});

const mane: Style = (colour) => ({
  back: shape(
    "M-14 12L-22 11-19 5-26 0-20-4-25-13-17-13-17-23-9-19-4-27 2-20 10-26 12-18 22-19 19-11 26-6 20-2 24 6 18 6 20 13 13 11Z",
    colour.main,
  ),
  front: fringe(RAGGED, colour),
});

const longPlait: Style = (colour, ribbon) => ({
  back: layers(
    shape("M-23 22Q-29 25-27 30Q-20 29-20 23Z", colour.main),
    oval(-21, 18, 3.6, 4.2, colour.main),
    oval(-19.5, 11.5, 4.4, 4.8, colour.main),
    oval(-17, 4, 5, 5.6, colour.main),
    oval(-21.8, 22.4, 2.8, 1.3, ribbon, "thin"),
  ),
  front: layers(
    fringe(SWEPT, colour),
    shape("M0-18L-8-25Q-11-19-7-15ZM0-18L8-25Q11-19 7-15Z", ribbon, "thin"),
    disc(0, -18, 2, ribbon, "thin"),
  ),
});

/** The founders' looks are numbered 0, 1 and 2 throughout. Their styles are kept for them. */
const FOUNDERS_STYLES = [knot, ponytail, buns];

const STYLES: [Style, ...Style[]] = [
  crowned,
  longPlait,
  twinTails,
  headband,
  plaits,
  scholar,
  loops,
  shaven,
  flowing,
  bob,
  sideCoil,
  mane,
];

export function suitsMoustache(look: Look): boolean {
  return [crowned, headband, scholar, shaven, mane].includes(cycle(STYLES, look.hair));
}

export function hairOf(look: Look): Hair {
  const founders = look.hair === look.hair_colour ? FOUNDERS_STYLES[look.hair] : undefined;
  return (founders ?? cycle(STYLES, look.hair))(hairColourOf(look), clothOf(look).sash);
}
