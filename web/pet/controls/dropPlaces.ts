// The places that a lifted disciple can be dropped on, and what the chosen one would gain.

import "../styles/dropPlaces.css";
import { hallArt } from "../../art/halls";
import { iconArt } from "../../art/icons";
import { subscribe } from "../../bridge";
import type { Assign, GainLine, PetPlace } from "../../generated/types";
import { element } from "../drawing/dom";
import type { Point } from "../drawing/effects";
import { refreshMask, setShown } from "../drawing/mask";

const PLAQUE = { width: 92, height: 62 };
/** The plaques' corners, in two rows over the main hall. */
const CORNERS = [26, 100].flatMap((y) => [144, 42, 246].map((x) => ({ x, y })));
/** A plaque is also chosen from this far above it, where the disciple's body hangs over it. */
const REACH_ABOVE = 11;

function plaque({ name, hall, duty }: PetPlace, { x, y }: Point): HTMLElement {
  const made = document.createElement("div");
  const art = hall ? hallArt(hall) : iconArt(duty);
  made.className = "solid drop-place";
  made.dataset.testid = `place-${hall ?? duty}`;
  Object.assign(made.style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${PLAQUE.width}px`,
    height: `${PLAQUE.height}px`,
  });
  made.append(Object.assign(new Image(), { src: art, alt: "" }), name);
  return made;
}

function showGain(name: string, lines: GainLine[]): void {
  const rows = [{ text: name, loss: false }, ...lines].map(({ text, loss }) =>
    Object.assign(document.createElement("p"), { textContent: text, className: loss ? "loss" : "" }),
  );
  element("drop-gain").replaceChildren(...rows);
  setShown(element("drop-gain"), true);
  refreshMask();
}

export class DropPlaces {
  private chosen: PetPlace | undefined;
  private shown: { place: PetPlace; corner: Point; plaque: HTMLElement }[] = [];
  private pointer: Point | null = null;
  private readonly stopListing: () => void;
  private stopPreview: (() => void) | undefined;

  /** The first list stays for the whole lift, so that no place moves from under the pointer. */
  constructor(private readonly disciple: number) {
    this.stopListing = subscribe("pet_disciple", { disciple }, ({ places }) => {
      this.stopListing();
      this.shown = CORNERS.flatMap((corner, index) => {
        const place = places[index];
        return place ? [{ place, corner, plaque: plaque(place, corner) }] : [];
      });
      element("drop-gain").before(...this.shown.map(({ plaque }) => plaque));
      refreshMask();
      this.point(this.pointer);
    });
  }

  /** What a drop would order. */
  get command(): Assign | null {
    const { chosen, disciple } = this;
    return chosen ? { type: "assign", disciple, duty: chosen.duty, hall: chosen.hall } : null;
  }

  /** Chooses the place under a point of the window, or none. */
  point(pointer: Point | null): void {
    this.pointer = pointer;
    const under = ({ x, y }: Point) =>
      pointer !== null &&
      Math.abs(pointer.x - x - PLAQUE.width / 2) <= PLAQUE.width / 2 &&
      pointer.y >= y - REACH_ABOVE &&
      pointer.y <= y + PLAQUE.height;
    const place = this.shown.find(({ corner }) => under(corner))?.place;
    if (place === this.chosen) return;
    this.chosen = place;
    for (const each of this.shown) each.plaque.toggleAttribute("data-chosen", each.place === place);
    this.stopPreview?.();
    setShown(element("drop-gain"), false);
    this.stopPreview =
      place &&
      subscribe("disciple_gain", { command: this.command }, ({ lines }) => showGain(place.name, lines));
  }

  close(): void {
    this.stopListing();
    this.point(null);
    for (const { plaque } of this.shown) plaque.remove();
    refreshMask();
  }
}
