// Shows the next goal and its time under the purchase button. Hovering over it shows the full text.

import "../styles/goal.css";
import { shell } from "../../bridge";
import type { PetGoal } from "../../generated/types";
import { fittingSize } from "../../ui/fit";
import { element, setAttribute, setText, setVariable } from "../drawing/dom";
import { setShown } from "../drawing/mask";
import { announce } from "../drawing/speech";

const WIDTH = 224;

let shown = "";

export function showGoal(goal: PetGoal | null): void {
  const picture = goal ? `${goal.label} ${goal.time} ${goal.text}` : "";
  if (shown === picture) return;
  shown = picture;
  const button = element("goal");
  setShown(button, goal !== null);
  if (!goal) return;
  setText(element("goal-label"), goal.label);
  setText(element("goal-time"), goal.time);
  setVariable(button, "--size", `${fittingSize(goal.label + goal.time, WIDTH, 12)}px`);
  setAttribute(button, "aria-description", goal.text);
  button.onpointerenter = () => announce(goal.text, "news");
  button.onclick = () => shell({ type: "open_panel", screen: goal.hall ? "halls" : "realm" });
}
