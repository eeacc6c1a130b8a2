// Icons for currencies, elements and navigation, one file for each name.
const FILES = import.meta.glob<string>("./*.svg", {
  eager: true,
  query: "?no-inline",
  import: "default",
});

/** The URL of a square icon. */
export function iconArt(name: string): string {
  const url = FILES[`./${name}.svg`];
  if (url === undefined) throw new Error(`No drawing of the icon "${name}"`);
  return url;
}
