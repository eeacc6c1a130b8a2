// The halls' drawings, one file for each content id.
const FILES = import.meta.glob<string>("./*.svg", {
  eager: true,
  query: "?no-inline",
  import: "default",
});

/** The size of every drawing in map pixels, and the point in it that stands on a plot. */
export const HALL_BOX = { width: 120, height: 120, groundX: 60, groundY: 108 } as const;

/** The URL of a hall's drawing. */
export function hallArt(id: string): string {
  const url = FILES[`./${id}.svg`];
  if (url === undefined) throw new Error(`No drawing of the hall "${id}"`);
  return url;
}
