// What the player has made of the island, as parts to lay over it: the halls built, the gate's sign, and the
// decorations. All are in the island's own coordinates.

import type { HomeDecoration, HomeView } from "../../generated/types";
import { at, type Box, layers, shape } from "../draw";
import { GATE } from "../island/buildings";
import { APRICOT } from "../palette";
import { WISP } from "../scenery";
import { keepsakeDrawing } from ".";
import { SIGN_BOX, signDrawing } from "./sign";

export interface HomePart {
  /** Parts with the same key look the same. */
  key: string;
  box: Box;
  drawing: string;
  /** The y of its foot. What has a greater one stands in front. */
  depth: number;
}

const HALL_FILES = import.meta.glob<string>("../halls/*.svg", { query: "?raw", import: "default" });
const HALL_SIZE = 32;
const LEDGE = shape("M-13 0H13Q12 4 6 4Q0 7-6 4Q-12 4-13 0Z", APRICOT.light, "thin");

/** The halls cling to the cliff under the lawn. The first eight places leave its middle free for a gate. */
const LEDGES = [
  [136, 232],
  [220, 232],
  [107, 228],
  [249, 228],
  [132, 257],
  [224, 257],
  [103, 253],
  [253, 253],
  [164, 234],
  [192, 234],
  [162, 259],
  [194, 259],
] as const;

const CLIFF_BOX: Box = [80, 192, 196, 78];

/** The Mortal island has a gate on its lawn. The later ones have no room there, so theirs is on the cliff. */
const LAWN_SIGN = { x: 76, y: 132 };
const CLIFF_SIGN = { x: 178, y: 232 };
const CLIFF_GATE = at(178, 259, WISP, { scale: 1.1 }) + at(178, 260, GATE, { scale: 0.7 });

const DECORATION_SCALE = 0.8;
/** About a decoration's foot, with room for its cloud and its paper rim. */
export const DECORATION_BOX: Box = [-26, -42, 52, 54];

/** A hall's file has ids of its own, so it goes in as a picture and not as markup. */
async function hallOnLedge(id: string, [x, y]: readonly [number, number]): Promise<string> {
  const load = HALL_FILES[`../halls/${id}.svg`];
  if (!load) throw new Error(`No drawing of the hall "${id}"`);
  const place = `x="${-HALL_SIZE / 2}" y="${-0.9 * HALL_SIZE}" width="${HALL_SIZE}" height="${HALL_SIZE}"`;
  return at(x, y, `${LEDGE}<image ${place} href="data:image/svg+xml,${encodeURIComponent(await load())}"/>`);
}

async function cliff({ realm, halls }: HomeView): Promise<HomePart> {
  const built = LEDGES.flatMap((ledge, index) => (halls[index] ? [{ id: halls[index], ledge }] : []));
  const backToFront = built.toSorted((one, other) => one.ledge[1] - other.ledge[1]);
  const drawings = await Promise.all(backToFront.map(({ id, ledge }) => hallOnLedge(id, ledge)));
  const drawing = layers(...drawings, realm > 1 ? CLIFF_GATE : "");
  return { key: `cliff ${realm} ${halls}`, box: CLIFF_BOX, drawing, depth: 0 };
}

async function sign({ realm, name }: HomeView): Promise<HomePart> {
  const { x, y } = realm > 1 ? CLIFF_SIGN : LAWN_SIGN;
  const drawing = at(x, y, await signDrawing(name));
  return { key: `sign ${x} ${name}`, box: moved(SIGN_BOX, x, y), drawing, depth: 1 };
}

function moved([left, top, width, height]: Box, x: number, y: number): Box {
  return [left + x, top + y, width, height];
}

/** The lawn is near enough an ellipse. It is broader from the third realm on. */
function isOnLawn(realm: number, x: number, y: number): boolean {
  return Math.hypot((x - 179) / (realm > 2 ? 164 : 144), (y - 177) / 37) <= 1;
}

/** `drawing`, from `keepsakeDrawing`, as it stands at its place: on a cloud if there is no ground there. */
export function decorationPart(realm: number, placed: HomeDecoration, drawing: string): HomePart {
  const { id, x, y, flipped } = placed;
  const cloud = isOnLawn(realm, x, y) ? "" : at(-2, 4, WISP, { scale: 0.8 });
  return {
    key: `decoration ${id} ${x} ${y} ${flipped} ${!cloud}`,
    box: moved(DECORATION_BOX, x, y),
    drawing: at(x, y, cloud + at(0, 0, drawing, { scale: DECORATION_SCALE, flip: flipped })),
    depth: y,
  };
}

/** The halls and the gate. */
export function builtParts(home: HomeView): Promise<HomePart[]> {
  return Promise.all([cliff(home), ...(home.name ? [sign(home)] : [])]);
}

/** Everything, from the back to the front. Only the drawings that are on show are fetched. */
export async function homeParts(home: HomeView): Promise<HomePart[]> {
  const decorations = home.decorations.map(async (each) =>
    decorationPart(home.realm, each, await keepsakeDrawing(each.id)),
  );
  return [...(await builtParts(home)), ...(await Promise.all(decorations))];
}
