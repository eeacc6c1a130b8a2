// The four shapes of dice: tetrahedron, cube, octahedron and pentagonal trapezohedron.

import {
  about,
  compose,
  cross,
  dot,
  facing,
  minus,
  plus,
  type Turn,
  times,
  unit,
  type Vector,
} from "./turns";

export interface Side {
  corners: Vector[];
  centre: Vector;
  normal: Vector;
  up: Vector;
  /** The die's rotation when this side is the result. */
  rest: Turn;
}

export interface Solid {
  sides: Side[];
  /** The size of a numeral, where the die has a radius of about 1. */
  letter: number;
}

type Corners = [Vector, Vector, Vector, ...Vector[]];

/** A side's numeral points at its first corner, or on a cube at its first edge. `lean` shows its neighbours. */
function solid(faces: Corners[], size: number, letter: number, lean: Turn, square = false): Solid {
  const sides = faces.map((face) => {
    const corners = face.map((corner) => times(corner, size)) as Corners;
    const [a, b, c] = corners;
    const centre = times(corners.reduce(plus), 1 / corners.length);
    const across = unit(cross(minus(b, a), minus(c, a)));
    const normal = times(across, Math.sign(dot(across, centre)));
    const up = unit(minus(square ? times(plus(a, b), 0.5) : a, centre));
    return { corners, centre, normal, up, rest: compose(facing(normal, up), lean) };
  });
  return { sides, letter };
}

function tetrahedron(): Corners[] {
  const [a, b, c, d]: [Vector, Vector, Vector, Vector] = [
    [1, 1, 1],
    [1, -1, -1],
    [-1, 1, -1],
    [-1, -1, 1],
  ];
  return [
    [a, b, c],
    [b, c, d],
    [c, d, a],
    [d, a, b],
  ];
}

/** A cube's sides, in an order that puts 1 opposite 6. */
function cube(): Corners[] {
  const side = (axis: number, sign: number) => {
    const corner = (u: number, v: number): Vector =>
      axis === 0 ? [sign, u, v] : axis === 1 ? [v, sign, u] : [u, v, sign];
    return [corner(-1, 1), corner(1, 1), corner(1, -1), corner(-1, -1)] as Corners;
  };
  return [side(0, 1), side(1, 1), side(2, 1), side(2, -1), side(1, -1), side(0, -1)];
}

function octahedron(): Corners[] {
  const signs = [1, -1];
  return signs.flatMap((x) =>
    signs.flatMap((y) =>
      signs.map(
        (z): Corners => [
          [0, y, 0],
          [x, 0, 0],
          [0, 0, z],
        ],
      ),
    ),
  );
}

function trapezohedron(): Corners[] {
  // The height of the zigzag belt at which each kite is flat.
  const belt = (1 - Math.cos(Math.PI / 5)) / (1 + Math.cos(Math.PI / 5));
  const at = (step: number): Vector => [
    Math.cos((step * Math.PI) / 5),
    step % 2 ? -belt : belt,
    Math.sin((step * Math.PI) / 5),
  ];
  return Array.from({ length: 10 }, (_, i): Corners => [[0, i % 2 ? -1 : 1, 0], at(i), at(i + 1), at(i + 2)]);
}

const CUBE = solid(cube(), 0.64, 0.86, about([1, -1, 0], 0.42), true);
const SOLIDS: Record<number, Solid> = {
  4: solid(tetrahedron(), 0.66, 0.74, about([0.2, -1, 0], 0.74)),
  8: solid(octahedron(), 1.1, 0.66, about([-1, -0.3, 0], 0.36)),
  10: solid(trapezohedron(), 1.05, 0.56, about([-1, 0, 0], 0.1)),
};

/** The solid with this many faces. The blank die has one face in the rules, and is drawn as a cube. */
export function solidOf(faces: number): Solid {
  return SOLIDS[faces] ?? CUBE;
}
