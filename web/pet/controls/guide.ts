// The guide on the island: a founder's bubble with a skip button, and an arrow at the thing to click.

import "../styles/guide.css";
import { send, t } from "../../bridge";
import type { PetGuide } from "../../generated/types";
import type { Actor } from "../behaviour/actors";
import { animate, element, prefersStillness, setAttribute, setText } from "../drawing/dom";
import { refreshMask, setShown } from "../drawing/mask";
import { isSpeaking, place } from "../drawing/speech";

/**
 * How long a step is shown. The step that asks for a first pat never times out, since nothing else explains
 * pats.
 */
const LASTS_MS = 45_000;
/** A line that got no answer is said again, since the player may not have been looking. */
const REPEATS_MS = 15 * 60_000;
const ARROW = 26;
const GAP = 5;

let step = "";
let begunAt = 0;
let drawn = "";

function controlFor(target: string, speaker: Actor): HTMLElement | null {
  if (target === "disciple") return document.querySelector(`[data-testid="disciple-${speaker.disciple.id}"]`);
  const control = element(target === "buy" ? "buy" : "open-panel");
  return control.hidden ? null : control;
}

/** Places the arrow beside a control, on the side where that control has room. */
function point(arrow: HTMLElement, target: string, control: HTMLElement): void {
  const { offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height } = control;
  const [middle, waist] = [left + (width - ARROW) / 2, top + (height - ARROW) / 2];
  const [x, y, towards] =
    target === "buy"
      ? [left - ARROW - GAP, waist, "right"]
      : target === "disciple"
        ? [middle, top + height, "up"]
        : [middle + GAP, top - ARROW - GAP, "down"];
  arrow.dataset.towards = towards;
  arrow.style.left = `${Math.round(x)}px`;
  arrow.style.top = `${Math.round(y)}px`;
}

function isFresh(guide: PetGuide): boolean {
  if (guide.step !== step) [step, begunAt] = [guide.step, performance.now()];
  return guide.target === "disciple" || (performance.now() - begunAt) % REPEATS_MS < LASTS_MS;
}

/** Called with every view, so that it needs no timer of its own. */
export function showGuide(guide: PetGuide | null, actors: Actor[]): void {
  if (!guide) step = "";
  const speaker = actors.find(({ disciple }) => disciple.id === guide?.speaker) ?? actors[0];
  const fresh = guide !== null && speaker !== undefined && isFresh(guide);
  const farewell = fresh && guide.target === "none";
  const control = fresh && !farewell ? controlFor(guide.target, speaker) : null;
  const active = farewell || control !== null;
  // The bubble is hidden while a disciple answers a pat, but the arrow stays.
  const told = active && !isSpeaking();
  const skip = t(farewell ? "guide.understood" : "guide.skip");
  const picture = active ? `${told} ${guide?.line} ${skip} ${speaker?.x} ${speaker?.y}` : "";
  if (picture === drawn) return;
  drawn = picture;

  const [bubble, arrow] = [element("guide"), element("guide-arrow")];
  const arriving = told && bubble.hidden;
  setShown(bubble, told);
  setShown(arrow, control !== null);
  setAttribute(document.documentElement, "data-guiding", `${active}`);
  refreshMask();
  if (!guide || !speaker || !active) return;
  setText(element("guide-line"), guide.line);
  setText(element("guide-skip"), skip);
  element("guide-skip").onclick = () => send({ type: "skip_guide" });
  place(bubble, speaker);
  if (control) point(arrow, guide.target, control);
  if (!arriving) return;
  animate(bubble, { scale: [0.7, 1], opacity: [0, 1] }, 180);
  if (!prefersStillness()) arrow.animate({ scale: [1, 0.75, 1] }, { duration: 500, iterations: 3 });
}
