// Icons for currencies, elements and navigation, one file for each name. A side game's icon is named by the
// game's id, and is the file `icon.svg` in its own folder.
const FILES = import.meta.glob<string>(["./*.svg", "../../sidegames/*/icon.svg"], {
  eager: true,
  query: "?no-inline",
  import: "default",
});

/** The URL of a square icon. */
export function iconArt(name: string): string {
  const url = FILES[`./${name}.svg`] ?? FILES[`../../sidegames/${name}/icon.svg`];
  if (url === undefined) throw new Error(`No drawing of the icon "${name}"`);
  return url;
}
