import { expect, test } from "vitest";
import { beside } from "./beside";

const ROOM = { width: 960, height: 660 };
const BUBBLE = { width: 330, height: 150 };

test("wherever a control is, the bubble is in the window and clear of it", () => {
  for (const [width, height] of [
    [60, 28],
    [280, 60],
    [92, 76],
  ] as const)
    for (let left = 0; left + width <= ROOM.width; left += 31)
      for (let top = 0; top + height <= ROOM.height; top += 23) {
        const at = beside({ left, top, width, height }, BUBBLE, ROOM);
        const [right, bottom] = [at.left + BUBBLE.width, at.top + BUBBLE.height];
        expect(at.left >= 0 && at.top >= 0 && right <= ROOM.width && bottom <= ROOM.height).toBe(true);
        expect(right <= left || at.left >= left + width || bottom <= top || at.top >= top + height).toBe(
          true,
        );
      }
});

test("a tab is spoken of from above, with the tail over its middle", () => {
  const at = beside({ left: 400, top: 580, width: 92, height: 76 }, BUBBLE, ROOM);
  expect([at.side, at.left + at.tail]).toEqual(["above", 446]);
});
