// A die in its true shape, with what is really on each side.

import { useMemo } from "react";
import type { DiceDie } from "../../../generated/types";
import styles from "./Die.module.css";
import { type Side, solidOf } from "./solids";
import { about, compose, cross, type Turn, turned, type Vector } from "./turns";
import { useTumble } from "./useTumble";

interface Props {
  die: DiceDie;
  size: number;
  face?: number;
  /** True to draw the die balanced on an edge, about to fall. */
  poised?: boolean;
  rolls?: number;
  speed?: number;
}

const RADIUS = 40;
const ON_EDGE = about([0.25, 0, 1], 0.26);
/** Where the pips of each number go, on a grid of three by three. */
const PIPS: Record<string, number[]> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

const flat = ([x, y]: Vector, scale = RADIUS) => `${(x * scale).toFixed(2)},${(-y * scale).toFixed(2)}`;
const outline = (side: Side, turn: Turn) =>
  side.corners.map((corner) => flat(turned(corner, turn))).join(" ");

/** Lays a flat drawing onto a side. */
function onto({ up, normal, centre }: Side, turn: Turn): string {
  const right = flat(turned(cross(up, normal), turn), 1);
  return `matrix(${right},${flat(turned(up, turn), -1)},${flat(turned(centre, turn))})`;
}

export function Die({ die, size, face = die.top, poised = false, rolls = 0, speed = 1 }: Props) {
  const { sides, letter } = solidOf(die.faces.length);
  const { rest } = sides[face] as Side;
  const goal = useMemo(() => (poised ? compose(rest, ON_EDGE) : rest), [rest, poised]);
  const turn = useTumble(goal, rolls, speed);
  const pipped = sides.length === 6 && die.faces.every(({ label }) => label in PIPS);
  const seen = sides
    .map((side, index) => ({ side, index, depth: turned(side.normal, turn)[2] }))
    .filter(({ depth }) => depth > 0.01);
  const foremost = Math.max(...seen.map(({ depth }) => depth));
  return (
    <svg
      className={styles.die}
      data-die={die.id}
      width={size}
      height={size}
      viewBox="-46 -46 92 92"
      aria-hidden="true"
    >
      {seen.map(({ side, index }) => (
        <polygon key={index} className={styles.rim} points={outline(side, turn)} />
      ))}
      {seen.map(({ side, index, depth }) => (
        <g
          key={index}
          className={depth === foremost ? styles.lit : styles.shaded}
          data-keyword={die.faces[index]?.mark}
        >
          <polygon points={outline(side, turn)} />
          <g transform={onto(side, turn)} className={styles.mark}>
            <Mark label={die.faces[index]?.label ?? ""} pipped={pipped} size={letter * RADIUS} />
          </g>
        </g>
      ))}
    </svg>
  );
}

function Mark({ label, pipped, size }: { label: string; pipped: boolean; size: number }) {
  if (label === "") return <rect className={styles.blank} x={-16} y={-16} width={32} height={32} rx={7} />;
  if (!pipped)
    return (
      <text y="0.36em" fontSize={size * ([1.15, 0.92, 0.66][label.length - 1] ?? 0.58)}>
        {label}
      </text>
    );
  // Chinese dice paint the one and the four red.
  return PIPS[label]?.map((place) => (
    <circle
      key={place}
      className={label === "1" || label === "4" ? styles.red : undefined}
      cx={((place % 3) - 1) * 13}
      cy={(Math.floor(place / 3) - 1) * 14}
      r={label === "1" ? 10 : 5.2}
    />
  ));
}
