// A button for each mountain that the sect has reached, with a dot where something can be bought.

import { useText } from "../bridge/react";
import type { MountainChoice } from "../generated/types";
import { Button } from "../ui";
import styles from "./Halls.module.css";

interface Props {
  mountains: MountainChoice[];
  shown: number;
  onPick: (mountain: MountainChoice) => void;
}

export function MountainRow({ mountains, shown, onPick }: Props) {
  const t = useText();
  if (mountains.length < 2) return null;
  return (
    <fieldset aria-label={t("mountain.choose")} className={styles.mountains}>
      {mountains.map((mountain) => (
        <Button
          small
          key={mountain.realm}
          data-mountain={mountain.realm}
          picked={mountain.realm === shown}
          onClick={() => onPick(mountain)}
        >
          {mountain.name}
          {mountain.ready && <span role="img" aria-label={t("tab.ready")} className={styles.dot} />}
        </Button>
      ))}
    </fieldset>
  );
}
