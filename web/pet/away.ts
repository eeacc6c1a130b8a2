// The card that tells what the sect did while the player was away.

import { iconArt } from "../art/icons";
import { itemArt } from "../art/items";
import { shell, subscribe, t } from "../bridge";
import type { AwayGain, AwaySpending, AwayView } from "../generated/types";
import { animate, element, setText } from "./dom";
import { refreshMask, setShown } from "./mask";

let unsubscribe: (() => void) | undefined;

function tag(name: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(name);
  made.append(...children);
  return made;
}

function row(gain: AwayGain, art: (id: string) => string): HTMLElement {
  const icon = Object.assign(new Image(), { src: art(gain.id), alt: "" });
  return tag("li", icon, tag("span", gain.name), tag("b", gain.amount));
}

function spendingSection({ title, amounts, items }: AwaySpending): HTMLElement {
  const rows = tag("ul", ...amounts.map((amount) => row(amount, iconArt)));
  return tag("div", tag("p", title), rows, ...(items ? [tag("small", items)] : []));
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
  element("away-spending").replaceChildren(...card.spending.map(spendingSection));
  element("away-news").replaceChildren(...card.news.map((line) => tag("li", line)));
  setText(element("away-other-items"), card.other_items ?? "");
  setText(element("away-waiting"), card.waiting?.text ?? "");
  element("away-waiting").onclick = () => {
    shell({ type: "open_panel", screen: card.waiting?.screen ?? null });
    shell({ type: "dismiss_absence" });
  };
  element("away-dismiss").onclick = () => shell({ type: "dismiss_absence" });
  refreshMask();
}

/** The card's view is asked for only while there is an absence to tell of. */
export function followAbsence(waiting: boolean): void {
  if (waiting) {
    unsubscribe ??= subscribe("away", {}, show);
  } else {
    unsubscribe?.();
    unsubscribe = undefined;
    setShown(element("away"), false);
  }
}
