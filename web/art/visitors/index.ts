// The visitors' drawings, by content id. The pet fetches this only when one has come.

import { type Box, svg } from "../draw";
import { CREATURES } from "./creatures";
import { person } from "./parts";
import { PEOPLE } from "./people";

export const VISITOR_BOX: Box = [-30, -57, 60, 64];

/** Markup to put inside another picture, with the feet at the origin. */
export function visitorDrawing(id: string): string {
  const who = PEOPLE[id];
  const drawing = who ? person(who) : CREATURES[id];
  if (!drawing) throw new Error(`No drawing of the visitor "${id}"`);
  return drawing;
}

export function visitorSvg(id: string): string {
  return svg(VISITOR_BOX, visitorDrawing(id));
}
