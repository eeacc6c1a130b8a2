// Shows the pet's temporary text: a disciple's speech bubble, and the notice above the scroll.

import { bubbleSpot, type Speaker } from "./bubbleSpot";
import { animate, element, setVariable } from "./dom";
import { refreshMask, setShown } from "./mask";
import { ORIGIN } from "./sprites";

const timers = new Map<HTMLElement, ReturnType<typeof setTimeout>>();

let onBubbleClosed = () => {};
let bystanders = (): Speaker[] => [];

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

/** Bubbles keep off the faces of those whom `list` gives. */
export function keepClearOf(list: () => Speaker[]): void {
  bystanders = list;
}

export function place(bubble: HTMLElement, speaker: Speaker): void {
  const { left, top, tail } = bubbleSpot(bubble.offsetWidth, bubble.offsetHeight, speaker, bystanders());
  bubble.dataset.tail = tail;
  bubble.style.left = `${left}px`;
  bubble.style.top = `${top}px`;
  setVariable(bubble, "--tail", `${Math.round(ORIGIN.x + speaker.x - left)}px`);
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
