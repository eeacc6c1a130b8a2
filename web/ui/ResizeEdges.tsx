// Unseen grips along a window's edges and at its corners. The shell does the resizing.

import { shell } from "../bridge";
import styles from "./ResizeEdges.module.css";

const EDGES = ["n", "e", "s", "w", "ne", "se", "sw", "nw"] as const;

export function ResizeEdges() {
  return EDGES.map((edge) => (
    <div
      key={edge}
      data-edge={edge}
      className={styles.edge}
      style={{ cursor: `${edge}-resize` }}
      onPointerDown={(event) => event.button === 0 && shell({ type: "resize", edge })}
    />
  ));
}
