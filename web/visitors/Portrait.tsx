// A visitor's drawing, by itself.

import { visitorSvg } from "../art/visitors";
import { Art } from "../ui";

export function Portrait({ visitor, size }: { visitor: string; size: number }) {
  return <Art svg={visitorSvg(visitor)} size={size} />;
}
