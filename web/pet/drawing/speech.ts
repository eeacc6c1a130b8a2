// Shows the pet's temporary text: a disciple's speech bubble, and the notice above the scroll.

import { animate, element, setVariable } from "./dom";
import { refreshMask, setShown } from "./mask";
import { ORIGIN } from "./sprites";

/** Where the speaker's feet are on the island, and how large they are drawn. */
interface Speaker {
  x: number;
  y: number;
  scale: number;
}

const WINDOW_WIDTH = 380;
const EDGE = 8;
/** The distance from a disciple's feet to the bubble, which leaves room for the patting hand. */
const HEADROOM = 80;
const BESIDE = 44;

const timers = new Map<HTMLElement, ReturnType<typeof setTimeout>>();

let onBubbleClosed = () => {};

/** `listener` hears when a bubble has had its reading time. */
export function whenRead(listener: () => void): void {
  onBubbleClosed = listener;
}

export function readingTime(text: string): number {
  return 2200 + 60 * text.length;
}

function hide(target: HTMLElement): void {
  clearTimeout(timers.get(target));
  timers.delete(target);
  setShown(target, false);
}

function pop(target: HTMLElement, text: string, lasting: boolean): void {
  hide(target);
  target.textContent = text;
  target.dataset.lasting = `${lasting}`;
  setShown(target, true);
  refreshMask();
  animate(target, { scale: [0.7, 1], opacity: [0, 1] }, 180);
  if (!lasting) timers.set(target, setTimeout(expire, readingTime(text), target));
}

function expire(target: HTMLElement): void {
  hide(target);
  onBubbleClosed();
}

export function place(bubble: HTMLElement, speaker: Speaker): void {
  const [x, y] = [ORIGIN.x + speaker.x, ORIGIN.y + speaker.y];
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const top = y - HEADROOM * speaker.scale - height;
  const above = top >= EDGE;
  const onLeft = x < WINDOW_WIDTH / 2;
  const beside = onLeft ? x + BESIDE : x - BESIDE - width;
  const left = Math.min(Math.max(EDGE, above ? x - width / 2 : beside), WINDOW_WIDTH - EDGE - width);
  bubble.dataset.tail = above ? "down" : onLeft ? "left" : "right";
  bubble.style.left = `${Math.round(left)}px`;
  bubble.style.top = `${Math.round(above ? top : Math.max(EDGE, y - 56 - height / 2))}px`;
  setVariable(bubble, "--tail", `${Math.round(x - left)}px`);
}

/** Shows a speech bubble. It closes after its reading time or, if `lasting`, at `hush` or the next line. */
export function say(speaker: Speaker, text: string, lasting = false): void {
  const bubble = element("bubble");
  pop(bubble, text, lasting);
  place(bubble, speaker);
}

/** Closes a lasting bubble. A timed one is left to finish. */
export function hush(): void {
  if (!isSpeaking()) hide(element("bubble"));
}

export function silence(): void {
  hide(element("bubble"));
  hide(element("notice"));
}

export function isSpeaking(): boolean {
  return timers.has(element("bubble"));
}

export function isSilent(): boolean {
  return element("bubble").hidden === true;
}

export function announce(text: string, tone: "news" | "refusal"): void {
  const notice = element("notice");
  notice.dataset.tone = tone;
  pop(notice, text, false);
}
