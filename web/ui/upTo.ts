/** The integers from 0 to `count - 1`. */
export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
