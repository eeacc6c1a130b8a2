// The picture of each realm's mountain. Where its halls stand comes with the view, from the core's map.toml.
import dao from "./dao.svg?no-inline";
import divine from "./divine.svg?no-inline";
import immortal from "./immortal.svg?no-inline";
import mortal from "./mortal.svg?no-inline";
import trueDivine from "./true_divine.svg?no-inline";

/** Every mountain's size. The detail scroll covers the right 300 pixels, so no plot lies there. */
export const MAP_SIZE = { width: 960, height: 540 } as const;

const MOUNTAINS: Record<number, string> = { 1: mortal, 2: immortal, 3: divine, 4: trueDivine, 5: dao };

/** The URL of a realm's mountain, without halls. */
export function mapArt(realm: number): string {
  const url = MOUNTAINS[realm];
  if (url === undefined) throw new Error(`No map of realm ${realm}`);
  return url;
}
