// Moves each label to the nearest place where it overlaps nothing.

export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Shift {
  x: number;
  y: number;
}

const GAP = 2;

const shifted = ({ left, top, right, bottom }: Area, { x, y }: Shift): Area => ({
  left: left + x,
  top: top + y,
  right: right + x,
  bottom: bottom + y,
});

const overlap = (a: Area, b: Area) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

const within = (a: Area, room: Area) =>
  a.left >= room.left && a.right <= room.right && a.top >= room.top && a.bottom <= room.bottom;

/** How far to move each label. Earlier ones choose first, and one with nowhere to go stays. */
export function keepApart(labels: readonly Area[], obstacles: readonly Area[], room: Area): Shift[] {
  const taken = [...obstacles];
  return labels.map((label) => {
    const shift = nearestFree(label, taken, room);
    taken.push(shifted(label, shift));
    return shift;
  });
}

/** The nearest free place touches an edge of the room or of something in it, so only those are tried. */
function nearestFree(label: Area, taken: readonly Area[], room: Area): Shift {
  const xs = [0, room.left + GAP - label.left, room.right - GAP - label.right];
  const ys = [0, room.top + GAP - label.top, room.bottom - GAP - label.bottom];
  for (const other of taken) {
    xs.push(other.right + GAP - label.left, other.left - GAP - label.right);
    ys.push(other.bottom + GAP - label.top, other.top - GAP - label.bottom);
  }
  let best = { x: 0, y: 0 };
  let least = Number.POSITIVE_INFINITY;
  for (const x of xs)
    for (const y of ys) {
      const distance = x * x + y * y;
      if (distance >= least) continue;
      const place = shifted(label, { x, y });
      if (within(place, room) && !taken.some((other) => overlap(place, other))) {
        [best, least] = [{ x, y }, distance];
      }
    }
  return best;
}
