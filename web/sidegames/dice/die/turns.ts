// Vectors, and rotations ("turns") as unit quaternions. x is right, y is up and z is towards the player.

export type Vector = readonly [number, number, number];
export type Turn = readonly [x: number, y: number, z: number, w: number];

export const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const plus = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const times = (a: Vector, k: number): Vector => [a[0] * k, a[1] * k, a[2] * k];
export const minus = (a: Vector, b: Vector) => plus(a, times(b, -1));
export const unit = (a: Vector) => times(a, 1 / Math.hypot(...a));
export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

export function about(axis: Vector, radians: number): Turn {
  return [...times(unit(axis), Math.sin(radians / 2)), Math.cos(radians / 2)];
}

/** The rotation that does `first` and then `second`. */
export function compose(first: Turn, second: Turn): Turn {
  const a: Vector = [second[0], second[1], second[2]];
  const b: Vector = [first[0], first[1], first[2]];
  return [
    ...plus(plus(times(b, second[3]), times(a, first[3])), cross(a, b)),
    first[3] * second[3] - dot(a, b),
  ];
}

export function turned(point: Vector, [x, y, z, w]: Turn): Vector {
  const twice = times(cross([x, y, z], point), 2);
  return plus(plus(point, times(twice, w)), cross([x, y, z], twice));
}

/** Part of the way from one turn to another, by the shorter road. */
export function between(from: Turn, to: Turn, share: number): Turn {
  const side = from[0] * to[0] + from[1] * to[1] + from[2] * to[2] + from[3] * to[3] < 0 ? -1 : 1;
  const mix = (axis: 0 | 1 | 2 | 3) => from[axis] * (1 - share) + side * to[axis] * share;
  const length = Math.hypot(mix(0), mix(1), mix(2), mix(3));
  return [mix(0) / length, mix(1) / length, mix(2) / length, mix(3) / length];
}

/** The turn that brings `normal` towards the player with `up` upright. */
export function facing(normal: Vector, up: Vector): Turn {
  const axis = cross(normal, [0, 0, 1]);
  const angle = Math.acos(Math.max(-1, Math.min(1, normal[2])));
  const forward = about(Math.hypot(...axis) < 1e-9 ? [1, 0, 0] : axis, angle);
  const [x, y] = turned(up, forward);
  return compose(forward, about([0, 0, 1], Math.atan2(x, y)));
}
