// Turns what a disciple is doing into sprites.

import type { Pose } from "../../art/disciple";
import type { Light } from "../../art/island/light";
import type { PetDisciple } from "../../generated/types";
import type { Place } from "../drawing/ground";
import { cloud, grounded, inland, perch, person, scaled, station, TALE, worker } from "../drawing/pictures";
import type { Picture } from "../drawing/sheet";
import type { Sprite } from "../drawing/sprites";
import type { Cue } from "./cues";

/** A disciple who is on the island, with the position of their feet. */
export interface Actor {
  disciple: PetDisciple;
  x: number;
  y: number;
  scale: number;
  aloft: boolean;
  /** What they are seen doing. */
  pose: Pose;
  /** True if they face left. */
  flip?: boolean;
}

/** What one disciple is doing at one moment. */
export interface Part {
  disciple: PetDisciple;
  home: Place;
  duty: Pose;
  cue: Cue;
  /** True while they are at their duty, at home. */
  working: boolean;
  /** A frame to hold. */
  frame?: number;
}

function isAtHome({ home, cue }: Part): boolean {
  return cue.place.x === home.x && cue.place.y === home.y && !cue.path.length;
}

export function figureOf({ look }: PetDisciple, pose: Pose, place: Place, working = false): Picture {
  const figure = (working ? worker : person)(look, pose);
  return scaled(place.aloft ? figure : grounded(figure, look), place.scale);
}

export function figureSprite({ disciple, cue, working, frame }: Part): Sprite {
  const { pose, place, since, flip, path } = cue;
  const picture = figureOf(disciple, pose, place, working);
  const held = frame !== undefined && { frame };
  return { picture, x: place.x, y: place.y, since, flip, path, depth: depthOf(cue), ...held };
}

/** What they stand on, and the workbench that they have left, unless a guest needs its room. */
export function props(part: Part, light: Light, dyes: Record<string, string>, hosting: boolean): Sprite[] {
  const { home, duty, working, cue } = part;
  const put = (picture: Picture, { x, y, aloft, scale }: Place): Sprite => ({
    picture: scaled(aloft ? picture : inland(picture), scale),
    x,
    y,
  });
  const bench = working || hosting ? null : station(duty);
  const visiting = !isAtHome(part) && cue.place.aloft && !cue.path.length && cue.pose !== "dangle";
  return [
    ...(home.aloft ? [put(home.scale === 1 ? perch(duty, light, dyes) : cloud(light), home)] : []),
    ...(visiting ? [put(cloud(light), { ...cue.place, scale: 0.66 * cue.place.scale })] : []),
    ...(bench ? [put(bench, home)] : []),
  ];
}

/** A small sign beside a companion who has something to tell, while they are at home. */
export function tokenOf(part: Part): Sprite[] {
  const { disciple, home } = part;
  if (!disciple.scene_waits || !isAtHome(part)) return [];
  return [{ picture: TALE, x: home.x + 25 * home.scale, y: home.y - 58 * home.scale }];
}

/** Those who fly or dangle are in front of everyone. Of the rest, the lowest is. */
function depthOf(cue: Cue): number {
  if (cue.pose === "dangle") return 2000;
  return cue.pose === "fly" ? 1000 : Math.max(cue.place.y, ...cue.path.map(({ y }) => y));
}
