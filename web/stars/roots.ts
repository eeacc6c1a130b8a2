/** The five roots, in the order in which each feeds the next. */
export const ROOTS = ["wood", "fire", "earth", "metal", "water"] as const;
