// The card that tells what the sect did while the player was away.

import { iconArt } from "../../art/icons";
import { itemArt } from "../../art/items";
import { shell, subscribe, t } from "../../bridge";
import type { AwayGain, AwayView } from "../../generated/types";
import { animate, element, setText } from "../drawing/dom";
import { refreshMask, setShown } from "../drawing/mask";

let unsubscribe: (() => void) | undefined;

function tag(name: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(name);
  made.append(...children);
  return made;
}

function row(gain: AwayGain, art: (id: string) => string): HTMLElement {
  const icon = Object.assign(new Image(), { src: art(gain.id), alt: "" });
  const name = Object.assign(tag("th", icon, gain.name), { scope: "row" });
  return tag("tr", name, tag("td", gain.amount), tag("td", gain.spent));
}

function headings(columns: string[]): HTMLElement[] {
  return columns.length ? [tag("tr", tag("td"), ...columns.map((column) => tag("th", column)))] : [];
}

function show({ card }: AwayView): void {
  const away = element("away");
  if (card && away.hidden) animate(away, { scale: [0.85, 1], opacity: [0, 1] }, 240);
  setShown(away, card !== null);
  if (!card) return;
  setText(element("away-title"), t("away.title"));
  setText(element("away-span"), card.span);
  setText(element("away-dismiss"), t("away.dismiss"));
  element("away-gains").replaceChildren(...card.gains.map((gain) => row(gain, iconArt)));
  element("away-items").replaceChildren(...card.items.map((gain) => row(gain, itemArt)));
  element("away-columns").replaceChildren(...headings(card.columns));
  element("away-news").replaceChildren(...card.news.map((line) => tag("li", line)));
  element("away-notes").replaceChildren(...card.notes.map((line) => tag("li", line)));
  setText(element("away-waiting"), card.waiting?.text ?? "");
  element("away-waiting").onclick = () => {
    shell({ type: "open_panel", screen: card.waiting?.screen ?? null });
    shell({ type: "dismiss_absence" });
  };
  element("away-dismiss").onclick = () => shell({ type: "dismiss_absence" });
  refreshMask();
}

/** Subscribes to the card's view only while there is an absence to report. */
export function followAbsence(waiting: boolean): void {
  if (waiting) {
    unsubscribe ??= subscribe("away", {}, show);
  } else {
    unsubscribe?.();
    unsubscribe = undefined;
    setShown(element("away"), false);
  }
}
