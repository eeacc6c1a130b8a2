import { expect, test, vi } from "vitest";
import type { PageEvent } from "../../bridge";
import { golden } from "../drawing/effects";
import type { Scene } from "./director";
import { enact } from "./events";

test("each of the six grades of crit has its own golden light", () => {
  for (const grade of [0, 1, 2, 3, 4, 5]) {
    const play = vi.fn();
    enact({ play } as unknown as Scene, { type: "crit_struck", grade } as PageEvent);
    expect(play.mock.calls.map(([effect]) => effect.frames)).toEqual([golden(grade + 1).frames]);
  }
});
