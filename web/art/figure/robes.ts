// Bodies and sleeves. The feet are at the origin and the shoulders at (±6, -21).

import { at, cycle, disc, layers, line, oval, pair, shade, shape } from "../draw";
import { CLOUD, GOLD, NAVY, SKIN } from "../palette";
import { type Cloth, clothOf, type Look } from "./look";
import { wornBy } from "./outfit";

export const SHOE = oval(0, -1.6, 3, 1.6, NAVY);

export function clothWorn(look: Look): Cloth {
  return wornBy(look).robe?.cloth ?? clothOf(look);
}

function collarAndSash(cloth: Cloth): string {
  return layers(
    shade("M-4-24L0-18 4-24Z", CLOUD),
    line("M-5-23.5L0-18M5-23.5L-3.5-14", cloth.trim, 2.2),
    shape("M-8.6-14H8.6L9.2-11.2H-9.2Z", cloth.sash, "thin"),
  );
}

function gown(cloth: Cloth): string {
  return layers(
    shape("M-6.5-24H6.5Q9-13 11.5-3.5Q0-.5-11.5-3.5Q-9-13-6.5-24Z", cloth.main),
    shade("M4-13H9.1L11.5-3.5Q8-2.6 5-2.3Z", cloth.shade),
    shade("M-11-5.7Q0-2.8 11-5.7L11.5-3.5Q0-.5-11.5-3.5Z", cloth.trim),
  );
}

function tunic(cloth: Cloth): string {
  return layers(
    pair(shape("M.8-9H8.5Q10-4 7.2-2.6H2.2Q.4-4 .8-9Z", cloth.shade)),
    shape("M-6.5-24H6.5Q9.5-15 11-8Q5-6 0-8.5Q-5-6-11-8Q-9.5-15-6.5-24Z", cloth.main),
    line("M-10-8.8Q-5-7.2 0-9.5Q5-7.2 10-8.8", cloth.trim, 1.5),
  );
}

function skirt(cloth: Cloth): string {
  return layers(
    shape("M-6.5-24H6.5Q8-12 15.5-4Q11-1 6-2.5Q0 0-6-2.5Q-11-1-15.5-4Q-8-12-6.5-24Z", cloth.main),
    shade("M4-13H9.3Q11.5-8 15.5-4Q11-1 6-2.5Z", cloth.shade),
    line("M-13.5-4.3Q-10-2.6-6-3.7Q0-1.5 6-3.7Q10-2.6 13.5-4.3M-4.5-10L-6-4", cloth.trim, 1.4),
  );
}

export function standingBody(look: Look): string {
  const { robe } = wornBy(look);
  if (robe) return robe.skirt + robe.top;
  const cloth = clothWorn(look);
  const cut = cycle([gown, tunic, gown, skirt], look.robe);
  const pendant =
    look.grade >= 2 ? line("M-6-11V-8", GOLD.light) + disc(-6, -7, 1.5, GOLD.light, "thin") : "";
  return cut(cloth) + collarAndSash(cloth) + line("M0-12L-2-6.5M0-12L2.2-7", cloth.sash, 1.5) + pendant;
}

/** How much lower the shoulders are when sitting. */
export const SITTING_DROP = 5;

export function sittingBody(look: Look): string {
  const cloth = clothWorn(look);
  return layers(
    shape("M-8-9C-22-9-22 2-12 2Q-5 2 0 .5Q5 2 12 2C22 2 22-9 8-9Z", cloth.main),
    shade("M-19-2Q0 0 19-2Q18 2 12 2Q5 2 0 .5Q-5 2-12 2Q-18 2-19-2Z", cloth.shade),
    at(
      0,
      SITTING_DROP,
      shape("M-6.5-24H6.5L10-9Q0-5-10-9Z", cloth.main) + (wornBy(look).robe?.top ?? collarAndSash(cloth)),
    ),
  );
}

export function blanket(look: Look): string {
  const cloth = clothWorn(look);
  return layers(
    shape("M-10-9Q-4-12 1-22C14-28 28-20 30-8Q12-3-10-9Z", cloth.main),
    shade("M-10-9Q14-7 28.5-13L30-8Q12-3-10-9Z", cloth.shade),
    line("M-7.5-9.5Q-2-13 2.5-21.5", cloth.trim, 3),
    disc(-7, -11, 2.2, SKIN),
  );
}

const SLEEVES = {
  down: {
    d: "M6-22.5C11-21 14.5-15 16-10Q13-7 9-7.5Q8.5-15 6-22.5Z",
    cuff: "M15.1-10.4Q12.8-8.4 9.8-8.5",
    x: 13.3,
    y: -7,
  },
  out: {
    d: "M6-22.5Q12-21 17-20.5Q18.5-14 15.5-8.5Q8-11 6-22.5Z",
    cuff: "M16.3-19.6Q17.2-14 15-9.7",
    x: 20,
    y: -18,
  },
  up: { d: "M6-21Q13-22 18-26.5Q22-21 19.5-14Q11-12 6-21Z", cuff: "M18-25Q20.5-21 18.9-15", x: 21.5, y: -27 },
  in: {
    d: "M6.5-22.5C11.5-21 14.5-14 13.5-8.5Q9-5.5 4-7.5V-14Q7-14.5 7.5-16Z",
    cuff: "M4.9-13.3V-8.2",
    x: 1.6,
    y: -11.5,
  },
} as const;

export type Sleeve = keyof typeof SLEEVES;

/** The arm on the viewer's right, with what its hand holds. */
export function arm(look: Look, sleeve: Sleeve, held = ""): string {
  const { d, cuff, x, y } = SLEEVES[sleeve];
  const cloth = clothWorn(look);
  const hand = (held && at(x, y, held)) + disc(x, y, 2.2, SKIN, sleeve === "in" ? "thin" : "full");
  const cover = shape(d, cloth.main) + line(cuff, cloth.trim, 1.8);
  return sleeve === "down" ? hand + cover : cover + hand;
}
