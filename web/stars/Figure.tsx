// A mansion's stars and lines, in the box 0 0 100 60. A set star shines in the colour of its keeper's root.

import type { MansionView } from "../generated/types";
import styles from "./Sky.module.css";

export function Lines({ mansion: { stars, lines } }: { mansion: MansionView }) {
  return lines.map(({ ends: [from, to], shines }) => (
    <line
      key={`${from}-${to}`}
      className={styles.line}
      data-state={shines ? "shining" : stars[from]?.root && stars[to]?.root ? "joined" : "dark"}
      x1={stars[from]?.x}
      y1={stars[from]?.y}
      x2={stars[to]?.x}
      y2={stars[to]?.y}
    />
  ));
}

const SPARKLE = "M0-7Q1-1 7 0Q1 1 0 7Q-1 1-7 0Q-1-1 0-7Z";

/** A keeper of a higher grade makes a larger star. */
export function Figure({ mansion }: { mansion: MansionView }) {
  return (
    <>
      <Lines mansion={mansion} />
      {mansion.stars.map(({ x, y, root, grade }) =>
        root ? (
          <g key={`${x} ${y}`} transform={`translate(${x} ${y}) scale(${0.75 + grade / 10})`}>
            <circle r={11} fill={`url(#glow-${root})`} />
            <path d={SPARKLE} className={styles.star} />
          </g>
        ) : (
          <circle key={`${x} ${y}`} cx={x} cy={y} r={2} className={styles.unset} />
        ),
      )}
    </>
  );
}
