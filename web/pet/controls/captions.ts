// Describes the ticking numbers to the shell, which paints them so that the page need not repaint.

import type { Caption, PetMoment } from "../../generated/types";
import { BEAT_MS } from "../drawing/beat";
import { element } from "../drawing/dom";

function hex(colour: string): string {
  const channels = (colour.match(/\d+/g) ?? []).slice(0, 3);
  return `#${channels.map((channel) => Number(channel).toString(16).padStart(2, "0")).join("")}`;
}

/** In the page's coordinates, whatever animation is scaling it. */
function boxOf(target: HTMLElement): Caption["box"] {
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight, offsetParent: parent } = target;
  if (!(parent instanceof HTMLElement) || parent === document.body)
    return [offsetLeft, offsetTop, offsetWidth, offsetHeight];
  const [x, y] = boxOf(parent);
  return [x + parent.clientLeft + offsetLeft, y + parent.clientTop + offsetTop, offsetWidth, offsetHeight];
}

/** The theme's paper, which the scroll carries as the colour of an outline that it does not draw. */
export function paperColour(): string {
  return hex(getComputedStyle(element("scroll")).outlineColor);
}

/** The unseen element `id` gives the text its place and style, and `paper` is the element around it. */
function caption(id: string, paper: string, texts: string[], since: number): Caption {
  const { color, fontSize, textAlign } = getComputedStyle(element(id));
  const [x, y, width, height] = boxOf(element(paper));
  return {
    texts,
    since,
    every: BEAT_MS,
    box: boxOf(element(id)),
    centred: textAlign === "center",
    size: Number.parseFloat(fontSize),
    colour: hex(color),
    paper: paperColour(),
    paper_box: [x, y, width, height],
    paper_radius: element(paper).classList.contains("medallion") ? width / 2 : 0,
  };
}

/** `moments` are a beat apart, from the time `since`. */
export function captionsOf(moments: PetMoment[], since: number): Caption[] {
  const qi = moments.map((moment) => moment.qi);
  const left = moments.map(({ boost }) => boost?.left ?? "");
  return [
    caption("qi", "scroll", qi, since),
    ...(element("boost").hidden ? [] : [caption("boost-left", "boost", left, since)]),
  ];
}
