import { beforeAll, expect, test, vi } from "vitest";
import { at, disc, layers, line, rim, shade, shape } from "../../art/draw";
import { INK } from "../../art/palette";
import { trace, traced } from "./tracing";

beforeAll(() => {
  vi.stubGlobal(
    "Path2D",
    class {
      constructor(readonly d = "oval") {}
      ellipse() {}
    },
  );
  vi.stubGlobal(
    "DOMMatrix",
    class {
      translateSelf = () => this;
      rotateSelf = () => this;
      scaleSelf = () => this;
    },
  );
});

function strokesOf(drawing: string): string[] {
  const painted: string[] = [];
  const context = {
    strokeStyle: "",
    fillStyle: "",
    lineWidth: 0,
    save() {},
    restore() {},
    transform() {},
    stroke: ({ d }: { d: string }) => painted.push(`${d} ${context.lineWidth} ${context.strokeStyle}`),
    fill: ({ d }: { d: string }) => painted.push(`${d} ${context.fillStyle}`),
  };
  trace(context as unknown as CanvasRenderingContext2D, traced([drawing])?.[0] ?? []);
  return painted;
}

test("ink goes behind a fill, and a shade or a line has only one of them", () => {
  const drawing = layers(shape("A", "red", "thin"), at(1, 2, shade("B", "blue")), line("C", "green", 3));
  expect(strokesOf(drawing)).toEqual([`A 1.6 ${INK}`, "A red", "B blue", "C 3 green"]);
});

test("a group's style ends with the group", () => {
  const drawing = `<g stroke="blue" fill="white"><path d="A"/></g>${disc(0, 0, 1, "red")}`;
  expect(strokesOf(drawing)).toEqual(["A 2.4 blue", "A white", `oval 2.4 ${INK}`, "oval red"]);
  expect(strokesOf(rim(shade("A", "red")))[0]).toMatch(/^A 8 /);
});

test.each([
  '<use href="#a"/>',
  '<path d="A" stroke-dasharray="1 2"/>',
  '<g transform="skewX(9)"></g>',
  `<g opacity=".5">${shape("A", "red")}</g>`,
  `<g opacity=".5">${shade("A", "red")}${shade("B", "red")}</g>`,
])("markup that it would paint wrongly is refused: %s", (markup) => {
  expect(traced([shape("A", "red"), markup])).toBeNull();
});
