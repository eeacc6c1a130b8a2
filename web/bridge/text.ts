// Fills a catalog template by the same rules as the core's `Translator.text`.
export type TextArgs = Record<string, string | number>;

const PLACEHOLDER = /\{(\w+)(?::([^{}|]*)\|([^{}|]*))?\}/g;

export function fill(template: string, args: TextArgs): string {
  return template.replace(PLACEHOLDER, (whole, name: string, one?: string, many?: string) => {
    if (!Object.hasOwn(args, name)) return whole;
    const shown = String(args[name]);
    return (shown === "1" ? one : many) ?? shown;
  });
}
