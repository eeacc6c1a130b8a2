// The pet page: draws the island at once, then follows the game and answers the player.

import "../generated/fonts.css";
import "./styles/page.css";
import "./styles/readout.css";
import "./styles/speech.css";
import "./styles/away.css";
import { iconArt } from "../art/icons";
import { MORTAL_ISLAND } from "../art/island/mortal";
import { connect, onEvents, send, shell, subscribe } from "../bridge";
import type { PetView } from "../generated/types";
import { followAbsence } from "./away";
import { Beat } from "./beat";
import { animate, element } from "./dom";
import { watchDrags } from "./gesture";
import { maskScene } from "./mask";
import { showReadout } from "./readout";
import { type Actor, Scene } from "./scene";
import { addSideGames } from "./sideGames";
import { announce, hush, isSilent, isSpeaking, say } from "./speech";
import { ORIGIN, Stage } from "./stage";
import { followStanding } from "./standing";
import { Targets } from "./targets";

let view: PetView | undefined;

const scene = new Scene(new Stage(element("stage"), maskScene), MORTAL_ISLAND);
const targets = new Targets({ pat, hover });
const beat = new Beat(draw);

function draw(): void {
  if (!view) return;
  scene.show(view.disciples, beat.count);
  targets.follow(scene.actors);
  // The last to be seated is aloft, where a lasting bubble hides nothing.
  const speaker = scene.actors.at(-1);
  if (view.hint && speaker && !view.away && isSilent()) say(speaker, view.hint, true);
}

function follow(): void {
  if (document.hidden) beat.stop();
  else beat.ride();
}

async function pat(actor: Actor): Promise<void> {
  scene.react(actor.disciple.id, "petted");
  say(actor, actor.disciple.reply);
  const { refusal } = await send({ type: "pat", disciple: actor.disciple.id });
  if (refusal) announce(refusal, "refusal");
  else animate(element("boost"), { scale: [0.6, 1.04, 1] }, 260);
}

function hover(actor: Actor | null): void {
  scene.hover(actor?.disciple.id ?? null);
  if (!actor) hush();
  else if (!isSpeaking()) say(actor, `${actor.disciple.name}\n${actor.disciple.duty}`, true);
}

async function buy(): Promise<void> {
  if (!view?.offer) return;
  const { command, done } = view.offer;
  const { refusal } = await send(command);
  if (refusal) {
    announce(refusal, "refusal");
    animate(element("buy"), { translate: ["0", "-3px", "3px", "-2px", "0"] }, 260);
  } else {
    if (element("notice").hidden || element("notice").dataset.tone !== "news") announce(done, "news");
    animate(element("buy"), { scale: [0.93, 1] }, 220);
    scene.celebrate();
  }
}

function wireControls(): void {
  const [left, top, width, height] = scene.island.hall;
  element("hall").style.cssText =
    `left:${ORIGIN.x + left}px;top:${ORIGIN.y + top}px;width:${width}px;height:${height}px`;
  element<HTMLImageElement>("panel-icon").src = iconArt("halls");
  for (const id of ["hall", "open-panel", "panel-label"])
    element(id).onclick = () => shell({ type: "open_panel", screen: null });
  element("badge").onclick = () => shell({ type: "open_panel", screen: view?.ready?.screen ?? null });
  element("badge").onpointerenter = () => view?.ready && announce(view.ready.text, "news");
  element("buy").onclick = buy;
  watchDrags(() => shell({ type: "drag" }));
  addEventListener("contextmenu", (event) => {
    event.preventDefault();
    shell({ type: "menu" });
  });
}

scene.show([], 0);
wireControls();
addSideGames();
followStanding();
document.addEventListener("visibilitychange", follow);
subscribe("pet", {}, (next) => {
  if (view?.hint !== next.hint || view.away !== next.away) hush();
  view = next;
  showReadout(view);
  followAbsence(view.away);
  follow();
});
onEvents((events) => {
  const headline = events.findLast((event) => event.headline)?.headline;
  if (headline) announce(headline, "news");
});
await connect();
