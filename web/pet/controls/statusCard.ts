// The pet's card for urgent matters: a question, a notice, or a failed save.

import "../styles/statusCard.css";
import { ask, shell, subscribe, t } from "../../bridge";
import type { RuntimeStatusView } from "../../generated/types";
import { setText } from "../drawing/dom";
import { refreshMask, setShown } from "../drawing/mask";

type Choice = [label: string, choose: () => void];

function make<K extends keyof HTMLElementTagNameMap>(name: K, id: string): HTMLElementTagNameMap[K] {
  const made = document.createElement(name);
  made.id = made.dataset.testid = id;
  return made;
}

const card = make("section", "status-card");
const title = make("p", "status-card-title");
const text = make("p", "status-card-text");
const buttons = make("div", "status-card-choices");
const warning = make("button", "status-card-warning");

function showCard(heading: string, body: string, choices: Choice[]): void {
  setText(title, heading);
  setText(text, body);
  // The buttons are rebuilt only when their labels change, so that neither a click nor the focus is lost.
  if (buttons.textContent === choices.map(([label]) => label).join("")) return;
  buttons.replaceChildren(
    ...choices.map(([textContent, onclick]) =>
      Object.assign(document.createElement("button"), { textContent, onclick }),
    ),
  );
}

function show({ question, notice, warning: cause }: RuntimeStatusView): void {
  if (question) {
    const answer = (yes: boolean) => () => ask({ type: "answer_question", kind: question.kind, yes });
    showCard(question.title, question.lines.join("\n"), [
      [question.no, answer(false)],
      [question.yes, answer(true)],
    ]);
  } else if (notice) {
    showCard(notice.title, notice.text, [[t("standing.understood"), () => ask({ type: "dismiss_notice" })]]);
  }
  setShown(card, Boolean(question || notice));
  if (cause) setText(warning, t("standing.warning"));
  setShown(warning, cause !== null);
  refreshMask();
}

export function followRuntimeStatus(): void {
  card.append(title, text, buttons);
  card.setAttribute("aria-labelledby", title.id);
  warning.onclick = () => shell({ type: "open_panel", screen: "settings" });
  for (const solid of [warning, card]) {
    solid.className = "solid";
    solid.hidden = true;
    document.body.append(solid);
  }
  subscribe("standing", {}, show);
}
