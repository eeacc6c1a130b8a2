// For the tests: a director whose sprites are kept, and a cast for it. They supply the fake timers.

import type { PetDisciple } from "../../generated/types";
import type { Sprite } from "../drawing/sprites";
import { type Cast, Director, type Form } from "./director";

export const LOOK = {
  grade: 0,
  element: "wood",
  hair: 0,
  hair_colour: 0,
  robe: 0,
  outfit: null,
  who: null,
} as const;
export const LIVELY: Form = { compact: false, still: false };

export function disciple(id: number, changes: Partial<PetDisciple> = {}): PetDisciple {
  const manner = { temperament: "steady" as const, motions: [], friend: null, scene_waits: false };
  return {
    id,
    name: "",
    look: { ...LOOK, hair: id },
    pose: "forge",
    duty: "",
    companion: false,
    ...manner,
    ...changes,
  };
}

export function cast(disciples: PetDisciple[], realm = 1): Cast {
  return { realm, ornaments: [], disciples };
}

export function directed(first: Cast, form = LIVELY) {
  const stages: Sprite[][] = [];
  const lulls: ([number, number] | null)[] = [];
  const director = new Director(
    { show: (sprites) => stages.push(sprites), preload: () => {} },
    { onChange: () => {}, onLull: (pair) => lulls.push(pair) },
  );
  director.show(first, form);
  return {
    director,
    stages,
    lulls,
    keys: () => (stages.at(-1) ?? []).map(({ picture }) => picture.key).join(),
    ids: () => director.actors.map(({ disciple }) => disciple.id),
  };
}
