// A count of lanterns.

import { LANTERN_SVG } from "../art/village";
import { useText } from "../bridge/react";
import { Art } from "../ui";
import styles from "./Village.module.css";

export function Lanterns({ count }: { count: number }) {
  const t = useText();
  return (
    <span role="img" aria-label={t("village_screen.lanterns", { count })} className={styles.lanterns}>
      <Art svg={LANTERN_SVG} size={15} />
      {count}
    </span>
  );
}
