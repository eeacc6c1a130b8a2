// Invisible click targets over the sprites: a button to pat each disciple by pointer or keyboard, and one for
// the main hall.

import type { Box } from "../../art/draw";
import { t } from "../../bridge";
import type { Actor } from "../behaviour/actors";
import { element, setAttribute, setVariable } from "../drawing/dom";
import { ORIGIN } from "../drawing/sprites";

export interface Touches {
  pat(actor: Actor): void;
  hover(actor: Actor | null): void;
}

export class Targets {
  private actors: Actor[] = [];
  private readonly buttons: HTMLElement[] = [];

  constructor(private readonly touches: Touches) {}

  follow(actors: Actor[], hall: Box | null): void {
    const [left, top, width, height] = hall ?? [0, 0, 0, 0];
    const place = { left: ORIGIN.x + left, top: ORIGIN.y + top, width, height };
    for (const [side, length] of Object.entries(place)) setVariable(element("hall"), side, `${length}px`);
    this.actors = actors;
    for (const button of this.buttons.splice(actors.length)) button.remove();
    for (const [seat, { disciple, x, y, scale }] of actors.entries()) {
      const button = this.buttons[seat] ?? this.add(seat);
      setAttribute(button, "data-testid", `disciple-${disciple.id}`);
      setAttribute(button, "aria-label", t("pet.pat", { name: disciple.name }));
      setVariable(button, "--scale", scale);
      setVariable(button, "--x", `${ORIGIN.x + x}px`);
      setVariable(button, "--y", `${ORIGIN.y + y}px`);
    }
  }

  private add(seat: number): HTMLElement {
    const button = document.createElement("button");
    button.dataset.repeats = "";
    button.onclick = () => this.actors[seat] && this.touches.pat(this.actors[seat]);
    button.onpointerenter = () => this.touches.hover(this.actors[seat] ?? null);
    button.onpointerleave = () => this.touches.hover(null);
    this.buttons.push(button);
    element("disciples").append(button);
    return button;
  }
}
