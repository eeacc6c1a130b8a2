// The gambling den's wall, its chip, and the picture of each upgrade and blessing.
const FILES = import.meta.glob<string>("./*.svg", { eager: true, query: "?no-inline", import: "default" });

export function denArt(name: string): string {
  const url = FILES[`./${name}.svg`];
  if (url === undefined) throw new Error(`The den has no drawing "${name}"`);
  return url;
}
