// The visitor who stands on the island, and the card on which they are answered. Fetched when the first comes.

import "../styles/visitor.css";
import { type Box, disc, layers, rim, slab } from "../../art/draw";
import { iconArt } from "../../art/icons";
import { CINNABAR, CLOUD } from "../../art/palette";
import { VISITOR_BOX, visitorDrawing } from "../../art/visitors";
import { send, subscribe } from "../../bridge";
import type { PetVisitor, VisitorCard, VisitorCardView, VisitorOffer } from "../../generated/types";
import { play } from "../../ui/sound";
import type { Director } from "../behaviour/director";
import { SPARKLE } from "../drawing/effects";
import { refreshMask, setShown } from "../drawing/mask";
import { still } from "../drawing/pictures";
import { announce, silence } from "../drawing/speech";
import { ORIGIN, type Sprite } from "../drawing/sprites";

/** Where their feet go, on every island. */
const SPOT = { x: 298, y: 190 };
const TAG_BOX: Box = [-20, -12, 40, 24];
/** The pointer must rest this long on them, so that passing over opens nothing. */
const DWELL_MS = 250;
/** Long enough to cross from the visitor to the card. */
const LINGER_MS = 700;

function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className: string,
  ...children: (Node | string)[]
) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** With a paper rim even where the island is behind it, so that a stranger stands out from the scenery. */
function cutOut(drawing: string): string {
  return rim(drawing) + drawing;
}

/** A tag over their head, with a dot for each who waits. */
function tagDrawing(count: number): string {
  const dots = Array.from({ length: count }, (_, index) =>
    disc(6 * index - 3 * (count - 1), 0, 1.9, CLOUD, "none"),
  );
  return layers(slab([-3 * count - 4, -5, 6 * count + 8, 10], CINNABAR.light, 5), ...dots);
}

export class VisitorOnPet {
  private visitor: PetVisitor | null = null;
  private readonly figure = make("button", "");
  private readonly card = make("section", "solid");
  private shown = "";
  private stopListening: (() => void) | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly director: Director) {
    const { figure, card } = this;
    figure.id = figure.dataset.testid = "visitor";
    card.id = card.dataset.testid = "visitor-card";
    figure.hidden = card.hidden = true;
    figure.style.left = `${ORIGIN.x + SPOT.x}px`;
    figure.style.top = `${ORIGIN.y + SPOT.y}px`;
    figure.onclick = () => this.open();
    figure.onpointerenter = () => this.later(() => this.open(), DWELL_MS);
    figure.onpointerleave = card.onpointerleave = () => this.later(() => this.close(), LINGER_MS);
    card.onpointerenter = () => clearTimeout(this.timer);
    document.getElementById("disciples")?.after(figure, card);
    director.addExtra(() => this.sprites());
  }

  follow(visitor: PetVisitor | null): void {
    if (JSON.stringify(visitor) === JSON.stringify(this.visitor)) return;
    // The card closes, so that a click meant for one visitor's offer cannot land on the next one's.
    if (visitor?.id !== this.visitor?.id) this.close();
    this.visitor = visitor;
    this.figure.hidden = !visitor;
    this.figure.ariaLabel = this.card.ariaLabel = visitor?.name ?? null;
    this.director.draw();
  }

  private sprites(): Sprite[] {
    if (!this.visitor) return [];
    const { id, behind } = this.visitor;
    const tag = still(`visitors waiting ${behind}`, TAG_BOX, () => cutOut(tagDrawing(behind + 1)));
    return [
      { picture: still(`visitor ${id}`, VISITOR_BOX, () => cutOut(visitorDrawing(id))), ...SPOT },
      { picture: tag, x: SPOT.x, y: SPOT.y - 58, depth: SPOT.y },
    ];
  }

  private later(action: () => void, ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }

  private open(): void {
    clearTimeout(this.timer);
    this.stopListening ??= subscribe("visitor_card", {}, (view) => this.show(view));
  }

  private close(): void {
    clearTimeout(this.timer);
    this.stopListening?.();
    this.stopListening = undefined;
    this.shown = "";
    setShown(this.card, false);
  }

  private show(view: VisitorCardView): void {
    const { card, gate } = view;
    if (!card || card.id !== this.visitor?.id || this.shown === JSON.stringify(view)) return;
    this.shown = JSON.stringify(view);
    silence();
    this.card.replaceChildren(
      make("p", "name", card.name, make("small", "", card.chapter ?? "")),
      make("p", "says", card.says),
      ...card.offers.map((offer) => this.button(card, offer)),
      make("p", "gate", gate),
    );
    setShown(this.card, true);
    refreshMask();
  }

  private button({ parting }: VisitorCard, offer: VisitorOffer): HTMLElement {
    const icon = iconArt(offer.clock === "insight" ? "insight" : "seclusion");
    const button = make(
      "button",
      "",
      Object.assign(new Image(), { src: icon, alt: "" }),
      make("span", "label", offer.label),
      make("span", "reason", offer.reason, make("em", "", offer.friend?.promise ?? "")),
      make("span", "worth", make("b", "", offer.pays), " ", offer.gift),
    );
    button.dataset.testid = `offer-${offer.command.offer}`;
    button.onclick = async () => {
      this.close();
      const { refusal } = await send(offer.command);
      play(refusal ? "refuse" : "coin");
      const farewell = offer.friend ? `${parting}\n${offer.friend.news}` : parting;
      announce(refusal ?? farewell, refusal ? "refusal" : "news");
      if (!refusal) this.director.play(SPARKLE);
    };
    return button;
  }
}
