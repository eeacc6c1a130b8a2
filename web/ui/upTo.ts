/** 0, 1, … and not `count` itself. */
export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
