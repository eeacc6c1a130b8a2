// The lines of a pill or an artifact.

import { useText } from "../bridge/react";
import type { AffixSet } from "../generated/types";
import { GradeTag, Heading, vars } from "../ui";
import { dyeOf } from "./art/ink";
import { Note } from "./parts";
import styles from "./Vault.module.css";

/** With `shown`, only so many lines have come yet, and the score is still to come. */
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
