// Decides when a disciple speaks. What they say is asked of the core, one line at a time.

import { ask, focusing, settings, t } from "../../bridge";
import type { Speak } from "../../generated/types";
import { hush, isSilent, isSpeaking, readingTime, say } from "../drawing/speech";
import type { Director } from "./director";

const FIRST_WORD_MS = 60_000;
/** Disciples speak unprompted at the first lull after this long. */
const WORDS_APART_MS = 9.5 * 60_000;
/** A chat waits this long for two to meet, and then gives way to a remark. */
const PATIENCE_MS = 2 * 60_000;
const REMEMBERED = 60;
/** Quick touches of one kind get the same words, so that there is time to read them. */
const REPLY_LASTS_MS = 2000;
/** The player may be looking elsewhere when the focus timer ends. */
const FOCUS_END_LASTS_MS = 60_000;
/** From one telling of a catch-up's news to the next, if the last has been read by then. */
const TELLINGS_APART_MS = 7000;
const FIRST_TELLING_MS = 2000;

export class Talk {
  private turn = 0;
  private nextWord = performance.now() + FIRST_WORD_MS;
  private nextTelling = performance.now() + FIRST_TELLING_MS;
  private heard: number[] = [];
  private answered = { touch: "", at: 0 };
  private greeting: Promise<string[]> | undefined;
  private pending: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly director: Pick<Director, "actor" | "actors">) {}

  async answer(occasion: Speak["occasion"], id: number, gift?: string): Promise<void> {
    const touch = [occasion, id, gift].join();
    const repeated = this.answered.touch === touch && performance.now() - this.answered.at < REPLY_LASTS_MS;
    if (focusing() || repeated) return;
    this.answered = { touch, at: performance.now() };
    clearTimeout(this.pending);
    this.utter(id, (await this.line(occasion, id, undefined, gift))[0]);
  }

  /** Starts unprompted speech when it is due, alternating between a chat of two and a remark by one. */
  onLull(pair: [number, number] | null): void {
    const late = performance.now() - this.nextWord;
    const chatting = this.turn % 2 === 0;
    if (late < 0 || (chatting && !pair && late < PATIENCE_MS) || !this.isFree()) return;
    const anyone = this.director.actors[(this.turn >> 1) % this.director.actors.length]?.disciple.id;
    this.turn += 1;
    this.nextWord = performance.now() + WORDS_APART_MS;
    if (chatting && pair) void this.converse(this.line("chatting", ...pair), ...pair);
    else if (anyone) void this.converse(this.line("rest", anyone), anyone);
  }

  /**
   * Greets a returning player. The line is fetched while the core still knows of the absence, and spoken once
   * the away card has closed.
   */
  followAbsence(away: boolean): void {
    const id = this.director.actors[0]?.disciple.id;
    if (!id) return;
    if (away) {
      if (this.mayChatter()) this.greeting ??= this.line("returned", id);
    } else if (this.greeting) {
      void this.converse(this.greeting, id);
      this.greeting = undefined;
    }
  }

  /** Called with each view of a catch-up: the disciples take turns to tell what has happened. */
  recount(): void {
    const teller = this.director.actors[this.turn % this.director.actors.length]?.disciple.id;
    if (!teller || performance.now() < this.nextTelling || !this.isFree()) return;
    this.turn += 1;
    this.nextTelling = performance.now() + TELLINGS_APART_MS;
    void this.converse(this.line("recounting", teller), teller);
  }

  endFocus(): void {
    const [speaker] = this.director.actors;
    if (!speaker) return;
    say(speaker, t("focus.done"), true);
    clearTimeout(this.pending);
    this.pending = setTimeout(hush, FOCUS_END_LASTS_MS);
  }

  private mayChatter(): boolean {
    const { chatter, quiet } = settings();
    return chatter && !quiet && !focusing() && document.documentElement.dataset.guiding !== "true";
  }

  private isFree(): boolean {
    return this.mayChatter() && isSilent();
  }

  private async converse(line: Promise<string[]>, speaker: number, listener?: number): Promise<void> {
    const [text, answer] = await line;
    if (!text || !this.mayChatter() || isSpeaking()) return;
    this.utter(speaker, text);
    if (listener)
      this.pending = setTimeout(() => this.mayChatter() && this.utter(listener, answer), readingTime(text));
  }

  private async line(
    occasion: Speak["occasion"],
    speaker: number,
    listener?: number,
    gift?: string,
  ): Promise<string[]> {
    const about = {
      occasion,
      speaker,
      listener: listener ?? null,
      gift: gift ?? null,
      hour: new Date().getHours(),
    };
    const { answer } = await ask({ type: "speak", ...about, heard: this.heard });
    if (!answer) return [];
    this.heard = [...this.heard, answer.line].slice(-REMEMBERED);
    return answer.texts;
  }

  private utter(id: number, text: string | undefined): void {
    const actor = this.director.actor(id);
    if (actor && text && !focusing()) say(actor, text);
  }
}
