// Where the guide's bubble stands, so that it is next to a control and never over it.

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Size {
  left: number;
  top: number;
}

export interface Placement {
  left: number;
  top: number;
  side: "left" | "right" | "above" | "below";
  /** The position of the bubble's tail, along the edge that faces the control. */
  tail: number;
}

const GAP = 18;
const MARGIN = 8;
const CORNER = 22;
/**
 * If a control's bottom edge is below this share of the window's height, the bubble prefers to be above it.
 */
const LOW = 0.8;

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

export function beside(control: Rect, bubble: Size, room: Size): Placement {
  const [x, y] = [control.left + control.width / 2, control.top + control.height / 2];
  const [right, bottom] = [control.left + control.width, control.top + control.height];
  const [lastLeft, lastTop] = [room.width - bubble.width - MARGIN, room.height - bubble.height - MARGIN];
  const left = clamp(x - bubble.width / 2, MARGIN, lastLeft);
  const top = clamp(y - bubble.height / 2, MARGIN, lastTop);
  const across = clamp(x - left, CORNER, bubble.width - CORNER);
  const down = clamp(y - top, CORNER, bubble.height - CORNER);
  const above: Placement = { side: "above", left, top: control.top - GAP - bubble.height, tail: across };
  const below: Placement = { side: "below", left, top: bottom + GAP, tail: across };
  const sideways: Placement[] = [
    { side: "left", left: control.left - GAP - bubble.width, top, tail: down },
    { side: "right", left: right + GAP, top, tail: down },
  ];
  const choices = bottom > LOW * room.height ? [above, ...sideways] : [...sideways, below, above];
  const fits = (at: Placement) =>
    at.left >= MARGIN && at.left <= lastLeft && at.top >= MARGIN && at.top <= lastTop;
  return choices.find(fits) ?? below;
}
