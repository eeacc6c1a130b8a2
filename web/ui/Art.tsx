// Shows a drawing from web/art. It is decoration: what it stands for is named in text beside it.

import { memo } from "react";
import styles from "./Art.module.css";
import { classes } from "./classes";

/** `src` is a drawing's URL. `svg` is markup that ships with the game, and never a player's text. */
type Props = { size?: number; className?: string } & ({ src: string } | { svg: string });

export const Art = memo(function Art(props: Props) {
  const shared = {
    className: classes(styles.art, props.className),
    style: { width: props.size, height: props.size },
  };
  if ("src" in props) return <img alt="" src={props.src} {...shared} />;
  // biome-ignore lint/security/noDangerouslySetInnerHtml: the markup ships with the game
  return <span aria-hidden="true" dangerouslySetInnerHTML={{ __html: props.svg }} {...shared} />;
});
