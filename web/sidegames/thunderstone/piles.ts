// The piles of cards that the player can open and look through.

import type { ThunderstoneParams } from "../../generated/types";

export type Pile = NonNullable<ThunderstoneParams["pile"]>;
