// Invisible click targets over the sprites: a button for each disciple, and one for the main hall.

import type { Box } from "../../art/draw";
import { skinOf } from "../../art/figure/skin";
import { t } from "../../bridge";
import { boxAround, type Point } from "../../packs/looks/fitting";
import type { Actor } from "../behaviour/actors";
import { element, setAttribute, setVariable } from "../drawing/dom";
import { ORIGIN } from "../drawing/sprites";
import { Rubbing } from "./stroke";

export interface Touches {
  pat(actor: Actor): void;
  poke(actor: Actor): void;
  stroke(actor: Actor): void;
  hover(actor: Actor | null): void;
}

/** A click that is less than this far above the feet is on the body, and so is a poke. */
const CHIN = 19;

/** Round a figure from a pack, which may be any shape. The game's own all fit the button as it is. */
function outlineOf({ disciple, pose, flip }: Actor): Point[] | undefined {
  return skinOf(disciple.look)
    ?.outline(pose)
    .map(([x, y]) => [flip ? -x : x, y]);
}

function chinOf(actor: Actor): number {
  const outline = outlineOf(actor);
  return outline ? Math.min(CHIN, boxAround(outline)[3] / 3) : CHIN;
}

function shapeButton(button: HTMLElement, actor: Actor): void {
  const outline = outlineOf(actor);
  button.classList.toggle("outlined", outline !== undefined);
  if (!outline) return;
  const [left, top, width, height] = boxAround(outline);
  for (const [name, length] of Object.entries({ left, top, width, height }))
    setVariable(button, `--${name}`, `${length * actor.scale}px`);
  const corners = outline.map(([x, y]) => `${(100 * (x - left)) / width}% ${(100 * (y - top)) / height}%`);
  setVariable(button, "--outline", `polygon(${corners})`);
}

export class Targets {
  private actors: Actor[] = [];
  private readonly buttons: HTMLElement[] = [];

  constructor(private readonly touches: Touches) {}

  /** The disciple whose button this is, if it is one. */
  actorOf(target: EventTarget | null): Actor | undefined {
    return this.actors[this.buttons.indexOf(target as HTMLElement)];
  }

  follow(actors: Actor[], hall: Box | null): void {
    const [left, top, width, height] = hall ?? [0, 0, 0, 0];
    const place = { left: ORIGIN.x + left, top: ORIGIN.y + top, width, height };
    for (const [side, length] of Object.entries(place)) setVariable(element("hall"), side, `${length}px`);
    this.actors = actors;
    for (const button of this.buttons.splice(actors.length)) button.remove();
    for (const [seat, actor] of actors.entries()) {
      const { disciple, x, y, scale, pose } = actor;
      const button = this.buttons[seat] ?? this.add(seat);
      setAttribute(button, "data-testid", `disciple-${disciple.id}`);
      setAttribute(button, "data-pose", pose);
      setAttribute(button, "aria-label", t("pet.pat", { name: disciple.name }));
      setVariable(button, "--scale", scale);
      setVariable(button, "--x", `${Math.round(ORIGIN.x + x)}px`);
      setVariable(button, "--y", `${Math.round(ORIGIN.y + y)}px`);
      shapeButton(button, actor);
    }
  }

  private add(seat: number): HTMLElement {
    const button = document.createElement("button");
    const rubbing = new Rubbing();
    button.dataset.repeats = "";
    button.onclick = ({ detail, clientY }) => {
      const actor = this.actors[seat];
      if (!actor) return;
      const onBody = detail > 0 && clientY > ORIGIN.y + actor.y - chinOf(actor) * actor.scale;
      this.touches[onBody ? "poke" : "pat"](actor);
    };
    button.onpointermove = ({ buttons, clientX, timeStamp }) => {
      const actor = this.actors[seat];
      if (actor && !buttons && rubbing.move(clientX, timeStamp)) this.touches.stroke(actor);
    };
    button.onpointerenter = () => this.touches.hover(this.actors[seat] ?? null);
    button.onpointerleave = () => this.touches.hover(null);
    this.buttons.push(button);
    element("disciples").append(button);
    return button;
  }
}
