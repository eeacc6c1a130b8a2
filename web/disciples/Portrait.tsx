// A disciple's face in a round frame.

import { type Look, portraitSvg } from "../art/disciple";
import { useOutfit } from "../keepsakes/useLoaded";
import { Art } from "../ui/Art";
import styles from "./Portrait.module.css";

export function Portrait({ look, size }: { look: Look; size: number }) {
  useOutfit(look);
  return <Art svg={portraitSvg(look)} size={size} className={styles.portrait} />;
}
