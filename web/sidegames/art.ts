// Finds a drawing in a side game's `art` folder, for pages that know the game only by its id.
const FILES = import.meta.glob<string>("./*/art/*.svg", {
  eager: true,
  query: "?no-inline",
  import: "default",
});

export function sideGameArt(game: string, name: string): string {
  const url = FILES[`./${game}/art/${name}.svg`];
  if (url === undefined) throw new Error(`No drawing is called "${game}:${name}"`);
  return url;
}
