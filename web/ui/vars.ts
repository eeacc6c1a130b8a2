import type { CSSProperties } from "react";

/** Turns `{ name: value }` into a React style that sets the CSS variable `--name`. */
export const vars = (values: Record<string, string | number>) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, value])) as CSSProperties;
