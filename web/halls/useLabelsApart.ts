// Moves the map's labels off each other, off the cards that lie on the map, and back from its edges.

import { useLayoutEffect, useRef } from "react";
import { type Area, keepApart } from "./keepApart";

/** The middle of the plots, as a share of the map's width. The hall's scroll covers the map's right side. */
const MIDDLE_OF_PLOTS = 0.35;

/** An element's area, including the marks that stick out from it. */
function areaOf(element: Element): Area {
  const boxes = [element, ...element.children].map((each) => each.getBoundingClientRect());
  return {
    left: Math.min(...boxes.map(({ left }) => left)),
    top: Math.min(...boxes.map(({ top }) => top)),
    right: Math.max(...boxes.map(({ right }) => right)),
    bottom: Math.max(...boxes.map(({ bottom }) => bottom)),
  };
}

/**
 * Give the ref to the map. Its labels have `data-label`, a rank, and the lowest chooses its place first.
 * Whatever else stands in the map's parent is an obstacle.
 */
export function useLabelsApart() {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const map = ref.current;
    if (!map) return;
    const labels = [...map.querySelectorAll<HTMLElement>("[data-label]")];
    const cards = [...(map.parentElement?.children ?? [])].filter(
      (each) => each !== map && getComputedStyle(each).position === "absolute",
    );
    // It is called once before the next paint, and again when the window or a font changes a size.
    const observer = new ResizeObserver(() => {
      for (const label of labels) label.style.transform = "";
      const room = map.getBoundingClientRect();
      // Within a rank, those at the ends of a terrace choose first, since they can only move inwards.
      const outward = (label: Element) => {
        const { left, right } = label.getBoundingClientRect();
        return Math.abs((left + right) / 2 - room.width * MIDDLE_OF_PLOTS);
      };
      labels.sort((a, b) => Number(a.dataset.label) - Number(b.dataset.label) || outward(b) - outward(a));
      const obstacles = cards.map((card) => card.getBoundingClientRect());
      const shifts = keepApart(labels.map(areaOf), obstacles, room);
      labels.forEach((label, index) => {
        const { x = 0, y = 0 } = shifts[index] ?? {};
        if (x || y) label.style.transform = `translate(${x}px, ${y}px)`;
      });
    });
    for (const each of [map, ...labels, ...cards]) observer.observe(each);
    return () => observer.disconnect();
  });
  return ref;
}
