// A realm's island, drawn once.

import { useMemo } from "react";
import { islandSvg } from "../art/island";
import { Art } from "../ui";

interface Props {
  realm: number;
  ornaments: readonly string[];
  sky?: string | null | undefined;
  className: string | undefined;
}

export function IslandArt({ realm, ornaments, sky = null, className = "" }: Props) {
  const listed = ornaments.join();
  const svg = useMemo(
    () => islandSvg(realm, listed ? listed.split(",") : [], "day", sky),
    [realm, listed, sky],
  );
  return <Art svg={svg} className={className} />;
}
