// Finds what the player must click next for a guide step: first its tab, then its subject, then its control.

import type { GuideStep } from "../generated/types";
import { tabOf } from "../panel/tabs";

export interface Stop {
  control: HTMLElement;
  leg: "tab" | "school" | "subject" | "control";
}

const SUBJECTS: Record<string, string> = {
  halls: "data-hall",
  disciples: "data-disciple",
  doctrine: "data-line",
  fate: "data-page",
};

/** The first page of a scroll, which is where the controls of halls and disciples are. */
const FIRST_PAGE = "main [role=radiogroup] > :first-child:not(:has(:checked))";

/** For each `target` of the guide's table: the first of these that is on the page. */
const CONTROLS: Record<string, string[]> = {
  raise: ["[data-guide=raise]", FIRST_PAGE],
  goal: ["[data-guide=goal]"],
  recruit: ['dialog [data-grade="0"] button', "dialog [data-candidate] button", "[data-guide=recruit]"],
  assign: ["dialog [data-disciple]", "[data-guide=assign]", FIRST_PAGE],
  learn: ["[data-guide=learn]"],
  spin: ["[data-guide=spin]"],
  break_through: ["[data-testid=break-through]", FIRST_PAGE],
  stroke: ["[data-touch=stroke]"],
  rules: ["[data-mechanism=rules] [role=switch]"],
};

const find = (selector: string) => document.querySelector<HTMLElement>(selector);

export function nextStop({ screen, school, subject, target }: GuideStep, shown: string): Stop | null {
  if (!screen) return null;
  const stop = (control: HTMLElement | null | undefined, leg: Stop["leg"]) =>
    control ? { control, leg } : null;
  const onItsTab = screen !== shown && tabOf(screen).id === shown;
  if (onItsTab && target !== "tab") return stop(find(`main [data-testid=${screen}]`), "subject");
  if (screen !== shown || target === "tab") return stop(find(`[data-tab=${tabOf(screen).id}]`), "tab");
  const closedSchool = school ? find(`main [data-school=${school}][aria-pressed=false]`) : null;
  if (closedSchool) return stop(closedSchool, "school");
  const unpicked = subject ? find(`main [${SUBJECTS[screen]}="${subject}"][aria-pressed=false]`) : null;
  return stop(unpicked, "subject") ?? stop(CONTROLS[target]?.map(find).find(Boolean), "control");
}
