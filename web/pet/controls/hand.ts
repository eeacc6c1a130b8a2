// The player's hand on a disciple: each touch is shown, answered in words, and told to the game.

import { focusing, send } from "../../bridge";
import { playPat } from "../../disciples/patSound";
import type { Command, GiftChoice } from "../../generated/types";
import type { Actor } from "../behaviour/actors";
import type { Director } from "../behaviour/director";
import type { Talk } from "../behaviour/talk";
import { animate, element } from "../drawing/dom";
import { announce, hush, isSpeaking, say } from "../drawing/speech";
import type { Touches } from "./targets";

type TouchCommand = Extract<Command, { type: "pat" | "touch" }>;

/** Stroking that goes on counts as one stroke for this long. */
const STROKE_MS = 4000;
const SIP_MS = 3000;

export class Hand implements Touches {
  private stroked = { id: 0, at: 0 };
  /** During a catch-up, one of each touch that the game has yet to hear of. */
  private held: Map<string, TouchCommand> | null = null;

  constructor(
    private readonly director: Director,
    private readonly talk: Talk,
    private readonly redraw: () => void,
  ) {}

  pat({ disciple: { id } }: Actor): void {
    this.director.react(id, "petted");
    void this.talk.answer("patted", id).then(this.redraw);
    void this.boost(id);
  }

  /** It boosts as a pat does, so that no click on a disciple is wasted. */
  poke({ disciple: { id } }: Actor): void {
    this.director.react(id, "poked");
    void this.talk.answer("poked", id).then(this.redraw);
    void this.touch({ type: "touch", disciple: id, kind: "poke" });
    void this.boost(id);
  }

  stroke({ disciple: { id } }: Actor): void {
    this.director.react(id, "stroked");
    if (this.stroked.id === id && performance.now() - this.stroked.at < STROKE_MS) return;
    this.stroked = { id, at: performance.now() };
    void this.talk.answer("stroked", id).then(this.redraw);
    void this.touch({ type: "touch", disciple: id, kind: "stroke" });
  }

  /** They speak of it once they have flown home, since a bubble would not follow them. */
  putDown(id: number, flightMs: number): void {
    setTimeout(() => this.talk.answer("lifted", id).then(this.redraw), flightMs);
    void this.touch({ type: "touch", disciple: id, kind: "lift" });
  }

  async give(id: number, { item, manner }: GiftChoice): Promise<void> {
    if (!(await this.order({ type: "give", disciple: id, item }))) return;
    this.director.react(id, manner, SIP_MS);
    playPat(id);
    await this.talk.answer("given", id, item);
  }

  hover(actor: Actor | null): void {
    if (!actor) hush();
    else if (actor.pose !== "dangle") {
      this.director.expect(actor.disciple.id, "petted");
      if (!isSpeaking() && !focusing()) say(actor, `${actor.disciple.name}\n${actor.disciple.duty}`, true);
    }
  }

  /** False if the game refused, in which case the reason is shown. */
  async order(command: Command): Promise<boolean> {
    const { refusal } = await send(command);
    this.redraw();
    if (refusal) announce(refusal, "refusal");
    return !refusal;
  }

  /** A touch during a catch-up is answered at once, and counts when the sect has reached the present. */
  followCatchUp(underWay: boolean): void {
    const held = this.held;
    this.held = underWay ? (held ?? new Map<string, TouchCommand>()) : null;
    if (!underWay) for (const command of held?.values() ?? []) void send(command);
  }

  /** False unless the game has taken it. */
  private async touch(command: TouchCommand): Promise<boolean> {
    this.held?.set(JSON.stringify(command), command);
    return !this.held && this.order(command);
  }

  private async boost(id: number): Promise<void> {
    playPat(id);
    if (await this.touch({ type: "pat", disciple: id }))
      animate(element("boost"), { scale: [0.6, 1.04, 1] }, 260);
  }
}
