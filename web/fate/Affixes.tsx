// The affixes of a pill or an artifact, one to a line.

import { useText } from "../bridge/react";
import type { AffixSet } from "../generated/types";
import { GradeTag, Heading, vars } from "../ui";
import { dyeOf } from "./art/ink";
import { Note } from "./parts";
import styles from "./Vault.module.css";

/** During a reveal, `shown` is how many lines are visible so far, and the score is hidden. */
export function Affixes({ title, set, shown }: { title: string; set: AffixSet; shown?: number | undefined }) {
  const t = useText();
  return (
    <div>
      <Heading aside={shown === undefined && t("fate_tab.vault.score", { score: set.score })}>
        {title}
      </Heading>
      <p className={styles.base}>{set.base}</p>
      <ul className={styles.affixes}>
        {set.affixes.slice(0, shown).map(({ name, grade, grade_name, effect }) => (
          <li key={name} style={vars({ edge: dyeOf(grade)[1] })}>
            {name} <GradeTag grade={grade}>{grade_name}</GradeTag>
            <small>{effect}</small>
          </li>
        ))}
      </ul>
      {shown === undefined && set.notes.map((note) => <Note key={note}>{note}</Note>)}
    </div>
  );
}
