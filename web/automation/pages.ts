// How each mechanism is drawn, one line each, by its id in the table of unlocks.

import type { ComponentType } from "react";
import type { Look } from "../art/disciple";
import type { Page as HallPage } from "../halls/HallScroll";
import { AscendPage, AssignPage, BreakthroughPage, RecruitPage } from "./DisciplePages";
import { DispatchPage, RefinePage } from "./FatePages";
import { GoalPage } from "./GoalPage";
import { LearnPage, TemplatesPage } from "./RankingPages";
import { RulesPage } from "./RulesPage";

interface Mechanism {
  icon: string;
  /** A steward's face. */
  look?: Look;
  /** Its controls, shown once it is open. */
  Page?: ComponentType;
  /** The tab on which a passive mechanism is used. */
  screen?: string;
  /** The page of a hall's scroll that has its controls. */
  hallPage?: HallPage;
}

function face(element: Look["element"], grade: number, hair: number, hair_colour: number): Look {
  return { element, grade, hair, hair_colour, robe: hair + hair_colour };
}

const MECHANISMS: Record<string, Mechanism> = {
  rules: { icon: "record", look: face("earth", 2, 0, 0), Page: RulesPage },
  auto_learn: { icon: "doctrine", look: face("water", 2, 1, 1), Page: LearnPage },
  auto_breakthrough: { icon: "cultivation", look: face("fire", 1, 2, 2), Page: BreakthroughPage },
  auto_assign: { icon: "work", look: face("wood", 1, 3, 3), Page: AssignPage },
  templates: { icon: "study", look: face("metal", 2, 4, 4), Page: TemplatesPage },
  auto_ascend: { icon: "echoes", look: face("water", 3, 5, 5), Page: AscendPage },
  auto_recruit: { icon: "disciples", look: face("wood", 0, 6, 1), Page: RecruitPage },
  auto_refine: { icon: "school_alchemy", look: face("fire", 3, 1, 4), Page: RefinePage },
  auto_dispatch: { icon: "expedition", look: face("metal", 1, 2, 0), Page: DispatchPage },
  goal_chain: { icon: "production", look: face("earth", 4, 7, 3), Page: GoalPage },
  bulk_buying: { icon: "halls", screen: "halls" },
  mastery: { icon: "school_artifact", screen: "halls", hallPage: "craft" },
  breakdown: { icon: "qi", screen: "halls" },
  synergy: { icon: "school_array", screen: "halls" },
  recipe_queue: { icon: "production", screen: "halls", hallPage: "craft" },
  byproducts: { icon: "storehouse", screen: "storehouse" },
  quality: { icon: "achievements", screen: "halls", hallPage: "craft" },
  teleport_arrays: { icon: "array", screen: "halls", hallPage: "craft" },
};

export function mechanism(id: string): Mechanism {
  return MECHANISMS[id] ?? { icon: "automation" };
}
