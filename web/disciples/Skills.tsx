// A disciple's work, crafting and study, each opened into its multipliers.

import { useState } from "react";
import { useText, useView } from "../bridge/react";
import type { DiscipleCard } from "../generated/types";
import { BreakdownDialog, Segmented } from "../ui";

const SKILLS = ["work", "craft", "study"] as const;

export function Skills({ disciple, onClose }: { disciple: DiscipleCard; onClose: () => void }) {
  const t = useText();
  const [skill, setSkill] = useState<(typeof SKILLS)[number]>(disciple.doing === "study" ? "study" : "work");
  const view = useView("disciple_skill", { disciple: disciple.id, skill });
  if (!view) return null;
  return (
    <BreakdownDialog
      title={t("skill.title", { name: disciple.name })}
      breakdown={view.breakdown}
      note={view.note}
      onClose={onClose}
    >
      <Segmented
        label={t("skill.choice")}
        options={SKILLS.map((value) => ({ value, label: t(`skill.${value}`) }))}
        value={skill}
        onChange={setSkill}
      />
    </BreakdownDialog>
  );
}
