// One of the nine skies, filling whatever holds it, behind the rest. It is drawn once, and never moves.

import { svg } from "../art/draw";
import { lit } from "../art/island/light";
import { skyDrawing } from "../art/skies";
import { useDark } from "../bridge/react";
import styles from "./SkyBackdrop.module.css";

interface Props {
  sky: string;
  /** The size that it is composed for. It is cropped to fill any other. */
  size?: readonly [width: number, height: number];
  /** How large the things in it are. */
  scale?: number;
}

export function SkyBackdrop({ sky, size: [width, height] = [960, 534], scale = 1.5 }: Props) {
  const drawing = lit(useDark() ? "night" : "day", skyDrawing(sky, width, height, scale));
  const source = `data:image/svg+xml,${encodeURIComponent(svg([0, 0, width, height], drawing))}`;
  return <img alt="" src={source} data-sky={sky} className={styles.sky} />;
}
