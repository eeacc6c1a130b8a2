// A disciple's own menu, on a right click: their gifts, their page, and going out on the desktop.

import "../styles/discipleCard.css";
import { itemArt } from "../../art/items";
import { settings, shell, subscribe, surroundings, t } from "../../bridge";
import type { GiftChoice, PetDisciple } from "../../generated/types";
import type { Actor } from "../behaviour/actors";
import { element, setText } from "../drawing/dom";
import { refreshMask, setShown } from "../drawing/mask";
import { silence } from "../drawing/speech";
import { ORIGIN } from "../drawing/sprites";
import type { Hand } from "./hand";

/** The pet never has the focus, so it cannot hear of a click elsewhere. The card goes once it is left. */
const LINGER_MS = 2500;
const BESIDE = 30;
const EDGE = 8;
/** The card stays above the scroll. */
const FLOOR = 280;

let stopListing: (() => void) | undefined;
let leaving: ReturnType<typeof setTimeout> | undefined;
let cast: PetDisciple[] = [];
/** Whose card was opened last. */
let shown: PetDisciple | undefined;

function showTitle(disciple: PetDisciple): void {
  shown = cast.find(({ id }) => id === disciple.id) ?? disciple;
  setText(element("disciple-card-name"), shown.name);
  setText(element("disciple-card-note"), shown.duty);
}

/** Keeps the card true when its disciple's duty or the language changes. */
export function followCast(disciples: PetDisciple[]): void {
  cast = disciples;
  const now = cast.find(({ id }) => id === shown?.id);
  if (now && (now.name !== shown?.name || now.duty !== shown.duty)) showTitle(now);
}

export function closeCard(): void {
  stopListing?.();
  clearTimeout(leaving);
  setShown(element("disciple-card"), false);
}

function choice(testId: string, content: string | Node, choose: () => void): HTMLElement {
  const button = document.createElement("button");
  button.dataset.testid = testId;
  button.append(content);
  button.onclick = () => {
    closeCard();
    choose();
  };
  return button;
}

function giftButton(disciple: PetDisciple, gift: GiftChoice, hand: Hand): HTMLElement {
  const art = Object.assign(new Image(), { src: itemArt(gift.item), alt: "" });
  const button = choice(`give-${gift.item}`, art, () => hand.give(disciple.id, gift));
  const name = t("gift.give", { item: gift.name });
  button.ariaLabel = name;
  button.dataset.taste = gift.taste ?? "";
  button.onpointerenter = () => setText(element("disciple-card-note"), name);
  button.onpointerleave = () => showTitle(disciple);
  return button;
}

function choicesFor(actor: Actor, hand: Hand): HTMLElement[] {
  const { id, companion, scene_waits } = actor.disciple;
  const open = (screen: string) => () => shell({ type: "open_panel", screen });
  const roam = () => shell({ type: "roam", disciple: id, dropped: false });
  const callHome = () => shell({ type: "call_home", disciple: null });
  return [
    ...(scene_waits ? [choice("hear-scene", t("pet.card.scene"), open(`companions/${id}:scene`))] : []),
    choice("card-pat", t("pet.card.pat"), () => hand.pat(actor)),
    choice("their-page", t("pet.card.page"), open(`${companion ? "companions" : "disciples"}/${id}`)),
    ...(companion && surroundings().can_roam ? [choice("go-out", t("roaming.go_out"), roam)] : []),
    ...(settings().roaming.length ? [choice("call-home", t("shell.menu.call_home"), callHome)] : []),
  ];
}

function place(card: HTMLElement, actor: Actor): void {
  const [x, y] = [ORIGIN.x + actor.x, ORIGIN.y + actor.y];
  const left = x < innerWidth / 2 ? x + BESIDE : x - BESIDE - card.offsetWidth;
  card.style.left = `${Math.round(Math.min(Math.max(left, EDGE), innerWidth - EDGE - card.offsetWidth))}px`;
  card.style.top = `${Math.round(Math.max(EDGE, Math.min(y - 70, FLOOR - card.offsetHeight)))}px`;
}

export function openCard(actor: Actor, hand: Hand): void {
  const { disciple } = actor;
  const card = element("disciple-card");
  closeCard();
  stopListing = subscribe("pet_disciple", { disciple: disciple.id }, ({ gifts }) => {
    stopListing?.();
    silence();
    showTitle(disciple);
    element("disciple-card-gifts").replaceChildren(...gifts.map((gift) => giftButton(disciple, gift, hand)));
    element("disciple-card-choices").replaceChildren(...choicesFor(actor, hand));
    setShown(card, true);
    place(card, actor);
    refreshMask();
  });
}

export function closeCardWhenLeft(): void {
  const root = document.documentElement;
  addEventListener(
    "pointerdown",
    ({ target }) => element("disciple-card").contains(target as Node) || closeCard(),
  );
  root.addEventListener("pointerenter", () => clearTimeout(leaving));
  root.addEventListener("pointerleave", () => (leaving = setTimeout(closeCard, LINGER_MS)));
}
