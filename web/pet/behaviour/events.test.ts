import { expect, test, vi } from "vitest";
import type { PageEvent } from "../../bridge";
import { golden } from "../drawing/effects";
import type { Director } from "./director";
import { playEvent } from "./events";

test("each of the six grades of crit has its own golden light", () => {
  for (const grade of [0, 1, 2, 3, 4, 5]) {
    const play = vi.fn();
    playEvent({ play } as unknown as Director, { type: "crit_struck", grade } as PageEvent);
    expect(play.mock.calls.map(([effect]) => effect.frames)).toEqual([golden(grade + 1).frames]);
  }
});
