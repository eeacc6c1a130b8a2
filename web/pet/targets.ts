// An unseen button over each disciple on the canvas, to pat them by pointer or keyboard.

import { t } from "../bridge";
import { element, setAttribute, setVariable } from "./dom";
import type { Actor } from "./scene";
import { ORIGIN } from "./stage";

export interface Touches {
  pat(actor: Actor): void;
  hover(actor: Actor | null): void;
}

export class Targets {
  private actors: Actor[] = [];
  private readonly buttons: HTMLElement[] = [];

  constructor(private readonly touches: Touches) {}

  follow(actors: Actor[]): void {
    this.actors = actors;
    for (const button of this.buttons.splice(actors.length)) button.remove();
    for (const [seat, { disciple, x, y }] of actors.entries()) {
      const button = this.buttons[seat] ?? this.add(seat);
      setAttribute(button, "data-testid", `disciple-${disciple.id}`);
      setAttribute(button, "aria-label", t("pet.pat", { name: disciple.name }));
      setVariable(button, "--x", `${ORIGIN.x + x}px`);
      setVariable(button, "--y", `${ORIGIN.y + y}px`);
    }
  }

  private add(seat: number): HTMLElement {
    const button = document.createElement("button");
    button.onclick = () => this.actors[seat] && this.touches.pat(this.actors[seat]);
    button.onpointerenter = () => this.touches.hover(this.actors[seat] ?? null);
    button.onpointerleave = () => this.touches.hover(null);
    this.buttons.push(button);
    element("disciples").append(button);
    return button;
  }
}
