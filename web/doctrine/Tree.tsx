// Lines of doctrine as tablets: hung from what they need, or in rows when a search found them.

import { iconArt } from "../art/icons";
import { useText } from "../bridge/react";
import type { LineCard } from "../generated/types";
import { Art, classes, Tile, vars } from "../ui";
import styles from "./Tree.module.css";

const RANKS = [1, 2, 3, 4, 5];

interface Props {
  lines: LineCard[];
  picked: string | undefined;
  onPick: (line: string) => void;
}

export function Tree({ lines, picked, onPick }: Props) {
  const rows = Math.max(...lines.map(({ row }) => row)) + 1;
  return (
    <div className={styles.tree} style={vars({ rows })}>
      <svg viewBox={`0 0 1 ${rows}`} preserveAspectRatio="none" aria-hidden="true">
        {lines.map(({ id, after, row, across }) => {
          const parent = lines.find((line) => line.id === after);
          return (
            parent && (
              <path
                key={id}
                className={parent.ranks ? styles.flowing : undefined}
                d={`M${parent.across} ${parent.row + 0.5}V${parent.row + 0.8}C${parent.across} ${parent.row + 1.05} ${across} ${row - 0.05} ${across} ${row + 0.2}V${row + 0.5}`}
              />
            )
          );
        })}
      </svg>
      {lines.map((line) => (
        <div key={line.id} className={styles.place} style={vars({ row: line.row, across: line.across })}>
          <Tablet line={line} picked={line.id === picked} onPick={onPick} />
        </div>
      ))}
    </div>
  );
}

export function Found({ lines, picked, onPick }: Props) {
  return (
    <div className={styles.found}>
      {lines.map((line) => (
        <Tablet key={line.id} line={line} picked={line.id === picked} onPick={onPick} crest />
      ))}
    </div>
  );
}

interface TabletProps extends Pick<Props, "onPick"> {
  line: LineCard;
  picked: boolean;
  crest?: boolean;
}

function Tablet({ line, picked, onPick, crest }: TabletProps) {
  const t = useText();
  const { standing } = line;
  const paused = standing === "locked" && line.ranks > 0;
  return (
    <Tile
      data-line={line.id}
      picked={picked}
      className={classes(styles.tablet, styles[standing])}
      onClick={() => onPick(line.id)}
    >
      {crest && <Art src={iconArt(`school_${line.school}`)} size={22} className={styles.crest} />}
      <b>{line.name}</b>
      <small>{line.subject}</small>
      <span className={styles.foot}>
        <span
          role="img"
          aria-label={t("doctrine_screen.ranks", { count: line.ranks })}
          className={styles.pips}
        >
          {RANKS.map((rank) => (
            <i key={rank} className={rank <= line.ranks ? styles.lit : undefined} />
          ))}
        </span>
        <small>
          {line.queued
            ? t("doctrine_screen.queued")
            : standing !== "open" && t(`doctrine_screen.standing.${paused ? "paused" : standing}`)}
        </small>
      </span>
    </Tile>
  );
}
