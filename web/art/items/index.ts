// The items' drawings, one file for each content id.
const FILES = import.meta.glob<string>("./*.svg", {
  eager: true,
  query: "?no-inline",
  import: "default",
});

/** The URL of an item's square drawing. */
export function itemArt(id: string): string {
  const url = FILES[`./${id}.svg`];
  if (url === undefined) throw new Error(`No drawing of the item "${id}"`);
  return url;
}
