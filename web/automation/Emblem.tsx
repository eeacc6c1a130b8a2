// A mechanism's picture: a steward's face with a badge for their job, or an icon.

import { iconArt } from "../art/icons";
import { Portrait } from "../disciples/Portrait";
import type { MechanismCard } from "../generated/types";
import { Art, classes } from "../ui";
import styles from "./Board.module.css";
import { mechanism } from "./pages";

export function Emblem({ card, size }: { card: MechanismCard; size: number }) {
  const { icon, look } = mechanism(card.id);
  const badge = card.lock ? "lock" : look && icon;
  return (
    <span className={classes(styles.emblem, (card.lock || card.on === false) && styles.dim)}>
      {look && !card.lock ? <Portrait look={look} size={size} /> : <Art src={iconArt(icon)} size={size} />}
      {badge && <Art src={iconArt(badge)} size={size / 2} className={styles.badge ?? ""} />}
    </span>
  );
}
