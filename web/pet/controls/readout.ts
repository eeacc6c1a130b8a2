// The figures and buttons under the island: qi, the boost, the best purchase, and the button for the panel.

import { hallArt } from "../../art/halls";
import { t } from "../../bridge";
import type { PetBoost, PetMoment, PetOffer, PetReady, PetView } from "../../generated/types";
import { fittingSize } from "../../ui/fit";
import { element, setAttribute, setText, setVariable } from "../drawing/dom";
import { setShown } from "../drawing/mask";

/**
 * The widths available to text, in CSS pixels. The scroll's allows for the smaller type of its label and
 * rate.
 */
const SCROLL_WIDTH = 188;
const OFFER_WIDTH = 184;
const TERMS_WIDTH = 220;
const BOOST_WIDTH = 32;
/** The boost's ring shrinks in steps, since each one repaints the page. */
const RING_STEPS = 12;
const SMALLEST_SINGLE_LINE = 12;

function write(id: string, text: string): void {
  setText(element(id), text);
}

/** The room for qi is that of the longest of its values to come. */
function showQi(values: string[], rate: string): void {
  const qi = values.reduce((longest, value) => (value.length > longest.length ? value : longest));
  const label = t("currency.qi");
  write("qi-label", label);
  write("qi", qi);
  write("rate", rate);
  // The choice of one line or two depends on the rate, which seldom changes, so the layout does not jump as
  // qi climbs.
  const stacked = fittingSize(label + rate + rate, SCROLL_WIDTH, 18) < SMALLEST_SINGLE_LINE;
  const size = fittingSize(label + qi + (stacked ? "" : rate), SCROLL_WIDTH, stacked ? 13.5 : 18);
  setAttribute(element("scroll"), "data-stacked", `${stacked}`);
  setVariable(element("scroll"), "--size", `${size}px`);
}

function showBoost(boost: PetBoost | null): void {
  setShown(element("boost"), boost !== null);
  setAttribute(element("scroll"), "data-boosted", `${boost !== null}`);
  if (!boost) return;
  write("boost-factor", boost.factor);
  setVariable(element("boost"), "--size", `${fittingSize(boost.factor, BOOST_WIDTH, 16)}px`);
  write("boost-left", boost.left);
  // It is sized for two digits of seconds, which also fits the beats to come and spares a repaint.
  const widest = boost.left.replace(/\d+(?=\D*$)/, "00");
  setVariable(element("boost-left"), "font-size", `${fittingSize(widest, BOOST_WIDTH, 11)}px`);
  setVariable(element("boost"), "--share", Math.ceil(boost.share * RING_STEPS) / RING_STEPS);
}

function showOffer(offer: PetOffer | null): void {
  const button = element("buy");
  setShown(button, offer !== null);
  if (!offer) return;
  setAttribute(element("buy-art"), "src", hallArt(offer.hall));
  write("buy-title", offer.title);
  write("buy-price", offer.price);
  write("buy-gain", offer.gain);
  write("buy-status", offer.status);
  setAttribute(button, "data-affordable", `${offer.affordable}`);
  setAttribute(button, "data-gilded", `${offer.gilded}`);
  setVariable(element("buy-progress"), "--share", offer.progress);
  setVariable(button, "--size", `${fittingSize(offer.title + offer.status, OFFER_WIDTH, 14)}px`);
  setVariable(button, "--terms-size", `${fittingSize(offer.price + offer.gain, TERMS_WIDTH, 12)}px`);
}

function showReady(ready: PetReady | null): void {
  const badge = element("badge");
  setShown(badge, ready !== null);
  if (!ready) return;
  setText(badge, ready.mark);
  setAttribute(badge, "data-grand", `${ready.grand}`);
  setAttribute(badge, "aria-label", `${ready.mark} ${ready.text}`);
}

/** The purchase button and the badge are hidden while the focus timer runs. */
export function showReadout(
  view: PetView,
  qi: string[],
  moment: PetMoment,
  compact: boolean,
  focusing: boolean,
): void {
  showQi(qi, view.rate);
  showBoost(moment.boost);
  showOffer(compact || focusing || view.catch_up ? null : view.offer);
  showReady(focusing ? null : view.ready);
  write("panel-label", t("pet.open_panel"));
  for (const id of ["open-panel", "panel-label"]) setShown(element(id), true);
}
