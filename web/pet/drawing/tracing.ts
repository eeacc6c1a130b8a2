// Paints a drawing straight onto a canvas. Loading it as an SVG image would build a whole document for it.
// It knows only the markup that web/art/draw.ts writes, which is all that a figure is made of.

import { INK } from "../../art/palette";

interface Style {
  fill: string;
  stroke: string;
  width: number;
  opacity: number;
}

/** A group, whose `style` its members inherit, or a shape, which has a `path`. */
interface Mark {
  style: Partial<Style>;
  transform?: DOMMatrix;
  path?: Path2D;
}

/** `null` ends a group. */
export type Tracing = (Mark | null)[];

const PLAIN: Style = { fill: "black", stroke: INK, width: 2.4, opacity: 1 };
const TAG = /<[^>]*>/g;
const ATTRIBUTE = /([a-z-]+)="([^"]*)"/g;
const STEP = /(\w+)\(([^)]*)\)/g;
const KNOWN = new Set("d cx cy rx ry x y width height fill stroke stroke-width transform opacity".split(" "));

function matrixOf(transform: string): DOMMatrix | undefined {
  const matrix = new DOMMatrix();
  for (const [, step, list = ""] of transform.matchAll(STEP)) {
    const numbers = list.split(/[ ,]+/).map(Number);
    const [first = 0, second, third = 0] = numbers;
    if (step === "matrix") matrix.multiplySelf(new DOMMatrix(numbers));
    else if (step === "translate") matrix.translateSelf(first, second);
    else if (step === "scale") matrix.scaleSelf(first, second ?? first);
    else if (step !== "rotate") return undefined;
    else if (second === undefined) matrix.rotateSelf(first);
    else matrix.translateSelf(second, third).rotateSelf(first).translateSelf(-second, -third);
  }
  return matrix;
}

function markOf(tag: string): Mark | undefined {
  const values: Record<string, string> = {};
  for (const [, name = "", value = ""] of tag.matchAll(ATTRIBUTE)) {
    if (!KNOWN.has(name)) return undefined;
    values[name] = value;
  }
  const size = (name: string) => Number(values[name] ?? 0);
  const mark: Mark = { style: {} };
  if (values.fill) mark.style.fill = values.fill;
  if (values.stroke) mark.style.stroke = values.stroke;
  if (values["stroke-width"]) mark.style.width = size("stroke-width");
  if (values.opacity) mark.style.opacity = size("opacity");
  if (tag.startsWith("<g ") || tag === "<g>") {
    if (!values.transform) return mark;
    const transform = matrixOf(values.transform);
    return transform && { ...mark, transform };
  }
  if (values.transform || values.opacity) return undefined;
  if (tag.startsWith("<path ")) return { ...mark, path: new Path2D(values.d) };
  const path = new Path2D();
  const [rx, ry, width, height] = [size("rx"), size("ry"), size("width"), size("height")];
  if (tag.startsWith("<ellipse ") && rx > 0 && ry > 0)
    path.ellipse(size("cx"), size("cy"), rx, ry, 0, 0, 2 * Math.PI);
  else if (tag.startsWith("<rect ") && width > 0 && height > 0)
    path.roundRect(size("x"), size("y"), width, height, {
      x: Math.min(rx, width / 2),
      y: Math.min(rx, height / 2),
    });
  else return undefined;
  return { ...mark, path };
}

/** Reads drawings that share most of their shapes, as frames do. Gives null if any has other markup. */
export function traced(drawings: string[]): Tracing[] | null {
  const read = new Map<string, Mark | null | undefined>([["</g>", null]]);
  const tracings: Tracing[] = [];
  for (const drawing of drawings) {
    const tracing: Tracing = [];
    const tags = drawing.match(TAG) ?? [];
    for (const [index, tag] of tags.entries()) {
      if (!read.has(tag)) read.set(tag, markOf(tag));
      const mark = read.get(tag);
      if (mark === undefined) return null;
      // A group fades as a whole, which a canvas can match only for a single shape with no outline.
      const lone = () => tags[index + 2] === "</g>" && tags[index + 1]?.includes('stroke="none"');
      if (mark?.style.opacity !== undefined && !lone()) return null;
      tracing.push(mark);
    }
    tracings.push(tracing);
  }
  return tracings;
}

/** In the manner of `svg`: round ink, painted behind the fills. */
export function trace(context: CanvasRenderingContext2D, tracing: Tracing): void {
  context.lineJoin = context.lineCap = "round";
  const outer: Style[] = [];
  let group = PLAIN;
  for (const mark of tracing) {
    if (mark === null) {
      context.restore();
      group = outer.pop() ?? PLAIN;
    } else if (mark.path) {
      const { fill = group.fill, stroke = group.stroke, width = group.width } = mark.style;
      if (stroke !== "none" && width > 0) {
        context.strokeStyle = stroke;
        context.lineWidth = width;
        context.stroke(mark.path);
      }
      if (fill !== "none") {
        context.fillStyle = fill;
        context.fill(mark.path);
      }
    } else {
      outer.push(group);
      group = { ...group, ...mark.style };
      context.save();
      context.globalAlpha = group.opacity;
      const { transform: m } = mark;
      if (m) context.transform(m.a, m.b, m.c, m.d, m.e, m.f);
    }
  }
}
