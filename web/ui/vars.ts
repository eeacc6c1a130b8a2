import type { CSSProperties } from "react";

/** Custom properties, as a style. */
export const vars = (values: Record<string, string | number>) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, value])) as CSSProperties;
