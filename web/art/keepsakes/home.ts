// What the player has made of the island, as parts to lay over it: the halls built, the gate's sign, and the
// decorations. All are in the island's own coordinates.

import type { HomeDecoration, HomeView } from "../../generated/types";
import { at, type Box, layers, shape, slab } from "../draw";
import { GATE } from "../island/buildings";
import type { Island } from "../island/island";
import { APRICOT, PAPER } from "../palette";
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
const HALL_SIZE = 28;
/** A grotto in the cliff, whose pale back sets a hall off from the rock. */
const NICHE = shape("M-13 1V-11A13 13 0 0 1 13-11V1Z", PAPER, "thin");
const LEDGE = slab([-14, 0, 28, 2.4], APRICOT.mid, 1.2, "thin");

type Place = readonly [x: number, y: number];

/** Places in a row that curves with the cliff, each so far to the right of its middle. */
function row(y: number, ...offsets: number[]): Place[] {
  return offsets.map((offset) => [178 + offset, y - Math.round(offset ** 2 / 800)]);
}

/** In the order that halls take them. */
const MORTAL_NICHES = [...row(237, 0, -30, 30, -60, 60, -90, 90), ...row(262, 0, -29, 29, -58, 58)];
const NICHES_BESIDE_GATE = [...row(262, -38, 38, -67, 67), ...row(239, -62, 62, -91, 91)];

const CLIFF_BOX: Box = [68, 196, 220, 78];

/** The Mortal island has a gate on its lawn. The later ones have no room there, so theirs is on the cliff. */
const LAWN_SIGN = { x: 76, y: 132 };
const CLIFF_SIGN = { x: 178, y: 229 };
const CLIFF_GATE = at(178, 259, WISP, { scale: 1.1 }) + at(178, 260, GATE, { scale: 0.7 });

const DECORATION_SCALE = 0.8;
/** About a decoration's foot, with room for its cloud and its paper rim. */
export const DECORATION_BOX: Box = [-26, -42, 52, 54];

/** A hall's file has ids of its own, so it goes in as a picture. Its outline is thickened for so small a size. */
async function hallInNiche(id: string, [x, y]: Place): Promise<string> {
  const load = HALL_FILES[`../halls/${id}.svg`];
  if (!load) throw new Error(`No drawing of the hall "${id}"`);
  const file = (await load()).replace('stroke-width="2.4"', 'stroke-width="5"');
  const place = `x="${-HALL_SIZE / 2}" y="${-0.92 * HALL_SIZE}" width="${HALL_SIZE}" height="${HALL_SIZE}"`;
  return at(x, y, `${NICHE}${LEDGE}<image ${place} href="data:image/svg+xml,${encodeURIComponent(file)}"/>`);
}

async function cliff({ realm, halls }: HomeView): Promise<HomePart> {
  const niches = realm > 1 ? NICHES_BESIDE_GATE : MORTAL_NICHES;
  const built = niches.map((niche, index) => (halls[index] ? hallInNiche(halls[index], niche) : ""));
  const drawing = layers(...(await Promise.all(built)), realm > 1 ? CLIFF_GATE : "");
  return { key: `cliff ${realm} ${halls}`, box: CLIFF_BOX, drawing, depth: 0 };
}

async function sign({ realm, name, island }: HomeView): Promise<HomePart> {
  const { x, y } = realm > 1 || island ? CLIFF_SIGN : LAWN_SIGN;
  const drawing = at(x, y, await signDrawing(name));
  return { key: `sign ${x} ${name}`, box: moved(SIGN_BOX, x, y), drawing, depth: 1 };
}

function moved([left, top, width, height]: Box, x: number, y: number): Box {
  return [left + x, top + y, width, height];
}

type Land = Pick<HomeView, "realm" | "island">;

/** The lawn is near enough an ellipse. It is broader from the third realm on, and on a pack's island. */
function isOnLawn({ realm, island }: Land, x: number, y: number): boolean {
  return Math.hypot((x - 179) / (realm > 2 || island ? 164 : 144), (y - 177) / 37) <= 1;
}

const fromPacks = () => import("../../packs/looks/things");

/** With its foot at the origin. It is empty if a pack's picture shows nothing. */
export async function decorationDrawing({ id, art }: HomeDecoration): Promise<string> {
  return art ? ((await (await fromPacks()).decorationDrawing(art)) ?? "") : keepsakeDrawing(id);
}

/** Differs whenever `decorationDrawing` may. */
export function decorationKey({ id, art }: HomeDecoration): string {
  return art ? `${art.picture.key} ${art.size}` : id;
}

/** The island from a pack that is shown in place of the realm's, if any. */
export async function packLand({ island }: HomeView): Promise<Island | null> {
  return island && (await fromPacks()).packIsland(island);
}

/** `drawing`, from `decorationDrawing`, as it stands at its place: on a cloud if there is no ground there. */
export function decorationPart(home: Land, placed: HomeDecoration, drawing: string): HomePart {
  const { x, y, flipped } = placed;
  const cloud = isOnLawn(home, x, y) ? "" : at(-2, 4, WISP, { scale: 0.8 });
  return {
    key: `decoration ${decorationKey(placed)} ${x} ${y} ${flipped} ${!cloud}`,
    box: moved(DECORATION_BOX, x, y),
    drawing: at(x, y, cloud + at(0, 0, drawing, { scale: DECORATION_SCALE, flip: flipped })),
    depth: y,
  };
}

/** The halls and the gate. A pack's island may have no cliff to hold them, and gets only the sign. */
export function builtParts(home: HomeView): Promise<HomePart[]> {
  return Promise.all([...(home.island ? [] : [cliff(home)]), ...(home.name ? [sign(home)] : [])]);
}

/** Everything, from the back to the front. Only the drawings that are on show are fetched. */
export async function homeParts(home: HomeView): Promise<HomePart[]> {
  const decorations = home.decorations.map(async (each) =>
    decorationPart(home, each, await decorationDrawing(each)),
  );
  return [...(await builtParts(home)), ...(await Promise.all(decorations))];
}
