// A card in a list that the player picks from. The picked one has a thick rim as well as its colour.

import type { ComponentProps } from "react";
import { classes } from "./classes";
import styles from "./Tile.module.css";

export function Tile({ picked, className, ...rest }: ComponentProps<"button"> & { picked?: boolean }) {
  return <button type="button" aria-pressed={picked} className={classes(styles.tile, className)} {...rest} />;
}
