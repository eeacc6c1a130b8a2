// One disciple in a list: face, name, spirit root and duty.

import type { ComponentProps } from "react";
import type { DiscipleCard } from "../generated/types";
import { ElementTag, Portrait, Tile } from "../ui";
import styles from "./DiscipleTile.module.css";

export function DiscipleTile({
  disciple,
  ...rest
}: { disciple: DiscipleCard } & ComponentProps<typeof Tile>) {
  return (
    <Tile data-disciple={disciple.id} {...rest}>
      <Portrait look={disciple.look} size={46} />
      <span className={styles.words}>
        <b>{disciple.name}</b>
        <small>{disciple.duty}</small>
      </span>
      <ElementTag element={disciple.look.element}>{disciple.root}</ElementTag>
    </Tile>
  );
}
