// The pet page: follows the game and answers the player.

import "../generated/fonts.css";
import "./styles/page.css";
import "./styles/readout.css";
import "./styles/speech.css";
import "./styles/awayCard.css";
import { iconArt } from "../art/icons";
import {
  ask,
  connect,
  focusing,
  onEvents,
  onFocus,
  onSettings,
  send,
  settings,
  shell,
  subscribe,
  surroundings,
} from "../bridge";
import type { PetMoment, PetView } from "../generated/types";
import { ignoreRepeatedPresses } from "../ui/onePress";
import { play } from "../ui/sound";
import { Director } from "./behaviour/director";
import { playEvent, seeOff } from "./behaviour/events";
import { Roaming } from "./behaviour/roaming";
import { Talk } from "./behaviour/talk";
import { followAbsence } from "./controls/awayCard";
import { captionsOf, paperColour } from "./controls/captions";
import { showCatchUp } from "./controls/catchUp";
import { closeCard, closeCardWhenLeft, followCast, openCard } from "./controls/discipleCard";
import { showFocus } from "./controls/focus";
import { watchDrags } from "./controls/gesture";
import { showGoal } from "./controls/goal";
import { showGuide } from "./controls/guide";
import { Hand } from "./controls/hand";
import { watchPointer } from "./controls/hoverControls";
import { lift } from "./controls/lift";
import { showReadout } from "./controls/readout";
import { addSideGames } from "./controls/sideGames";
import { followRuntimeStatus } from "./controls/statusCard";
import { Targets } from "./controls/targets";
import { followVisitor } from "./controls/visitorLoader";
import { beastSprites, followBeasts } from "./drawing/beasts";
import { BEAT_MS, due } from "./drawing/beat";
import { animate, element, prefersStillness } from "./drawing/dom";
import { SPARKLE } from "./drawing/effects";
import { followHome } from "./drawing/home";
import { followSeason } from "./drawing/season";
import { announce, hush, keepClearOf, silence, whenRead } from "./drawing/speech";
import { ORIGIN, SpriteRenderer } from "./drawing/sprites";

/** An event comes just after the view that it changed, and must find the island as it was. */
const EVENT_GRACE_MS = 100;

let view: PetView | undefined;
let viewedAt = 0;
let boostEnd: ReturnType<typeof setTimeout> | undefined;

const renderer = new SpriteRenderer();
const director: Director = new Director(renderer, {
  onChange: followActors,
  onLull: (pair) => view?.away || view?.catch_up || talk.onLull(pair),
});
director.addExtra(beastSprites);
const roaming = new Roaming(renderer.clips);
const talk = new Talk(director);
const hand = new Hand(director, talk, draw);
const targets = new Targets(hand);

function draw(): void {
  if (!view) return;
  const { compact, quiet } = settings();
  const absorbed = focusing() !== null;
  const later = quiet ? [] : view.later;
  const moments = [view, ...later];
  const qi = moments.map((moment) => moment.qi);
  const moment = due<PetMoment>(view, later, performance.now() - viewedAt);
  showReadout(view, qi, moment, compact, absorbed);
  showGoal(compact || absorbed || view.catch_up ? null : view.goal);
  showCatchUp(absorbed ? null : view.catch_up);
  followAbsence(view.away && !absorbed);
  followVisitor(compact || absorbed || view.away ? null : view.visitor, director);
  renderer.write(captionsOf(moments, viewedAt));
  if (!quiet && !absorbed && !view.catch_up) seeOff(director, view);
  const still = quiet || prefersStillness() || document.hidden;
  const settled = view.away || document.documentElement.dataset.guiding === "true";
  const out = settings().roaming;
  roaming.follow(
    out,
    view.disciples,
    absorbed ? "absorbed" : quiet || prefersStillness() ? "still" : "lively",
  );
  director.show({ ...view, absorbed, settled, out }, { compact, still });
  followActors();
  talk.followAbsence(view.away);
  if (view.catch_up) talk.recount();
  clearTimeout(boostEnd);
  const last = moments.findIndex(({ boost }) => !boost);
  if (moment.boost && last > 0)
    boostEnd = setTimeout(draw, viewedAt + last * BEAT_MS - performance.now() + 1);
}

function redraw(): void {
  draw();
  director.draw();
}

function followActors(): void {
  targets.follow(director.actors, director.ground?.hall ?? null);
  showGuide(!view || view.away || settings().quiet || focusing() ? null : view.guide, director.actors);
}

function isHurried({ guide, offer, goal }: PetView): boolean {
  return guide !== null || offer.soon || goal.soon;
}

function receive(next: PetView): void {
  const first = !view;
  if (view?.away !== next.away) hush();
  if (!view || isHurried(view) !== isHurried(next)) shell({ type: "hurry_pet", on: isHurried(next) });
  view = next;
  viewedAt = performance.now();
  hand.followCatchUp(next.catch_up !== null);
  followCast(next.disciples);
  const parts = [
    followHome(next, redraw),
    followSeason(next.date, async () => (await ask({ type: "read_season" })).answer, redraw),
    followBeasts(next.beasts, redraw),
  ].map((part) => part.catch(reportError));
  if (first) {
    void Promise.all(parts).then(() => renderer.bringToLife());
    draw();
  } else setTimeout(draw, EVENT_GRACE_MS);
}

let lastBought = "";

/**
 * A purchase's notice replaces that of the last purchase, but never other news, such as a leap that it
 * caused.
 */
function announcePurchase(text: string): void {
  const { hidden, dataset, textContent } = element("notice");
  if (!hidden && dataset.tone === "news" && textContent !== lastBought) return;
  lastBought = text;
  announce(text, "news");
}

async function buy(): Promise<void> {
  if (!view?.offer) return;
  const { command, done } = view.offer;
  const { refusal } = await send(command);
  draw();
  if (refusal) {
    play("refuse");
    announce(refusal, "refusal");
    animate(element("buy"), { translate: ["0", "-3px", "3px", "-2px", "0"] }, 260);
  } else {
    announcePurchase(done);
    animate(element("buy"), { scale: [0.93, 1] }, 220);
    director.play(SPARKLE);
    play("coin");
  }
}

function bindControls(): void {
  element<HTMLImageElement>("panel-icon").src = iconArt("halls");
  for (const id of ["hall", "open-panel", "panel-label"])
    element(id).onclick = () => shell({ type: "open_panel", screen: null });
  element("badge").onclick = () => shell({ type: "open_panel", screen: view?.ready?.screen ?? null });
  element("badge").onpointerenter = () => view?.ready && announce(view.ready.text, "news");
  element("buy").onclick = buy;
  watchPointer();
  closeCardWhenLeft();
  watchDrags((pressed, move) => {
    const actor = targets.actorOf(pressed);
    if (actor) lift(actor.disciple, move, director, hand);
    else shell({ type: "drag" });
  });
  addEventListener("pointermove", ({ buttons, clientX, clientY }) => {
    if (!buttons) director.watch({ x: clientX - ORIGIN.x, y: clientY - ORIGIN.y });
  });
  addEventListener("contextmenu", (event) => {
    event.preventDefault();
    const actor = targets.actorOf(event.target);
    if (actor) openCard(actor, hand);
    else shell({ type: "menu" });
  });
}

void document.fonts.load("1em WenKai"); // while the page waits for its first view
ignoreRepeatedPresses();
bindControls();
whenRead(followActors);
keepClearOf(() => director.actors);
addSideGames();
followRuntimeStatus();
subscribe("pet", {}, receive);
onSettings(({ compact }) => {
  renderer.setBackdrop(surroundings().compositor ? null : paperColour());
  document.documentElement.dataset.compact = `${compact}`;
  hush();
  closeCard();
  showFocus();
  draw();
});
onFocus((finished) => {
  if (focusing()) silence();
  showFocus();
  draw();
  if (finished) talk.endFocus();
});
onEvents((events) => {
  if (settings().quiet || focusing()) return;
  for (const event of events) playEvent(director, event);
  const headline = events.findLast((event) => event.headline)?.headline;
  if (headline) announce(headline, "news");
});
await connect();
document.addEventListener("visibilitychange", draw);
// A new size needs new clips, and in quiet mode the next drawing may be fifteen seconds off.
addEventListener("resize", redraw);
