// All five mountains as a diagram, with a decree's matches ringed. Clicking two halls swaps them.

import { hallArt } from "../art/halls";
import { iconArt } from "../art/icons";
import { useText } from "../bridge/react";
import type { BoardPath, BoardPlot, BoardView } from "../generated/types";
import { showHall } from "../halls/Halls";
import { Art, Button, classes, runCommand, Tooltip } from "../ui";
import { play } from "../ui/sound";
import styles from "./Board.module.css";

/** The field is 600 by 440: three mountains, then two. */
const CELL = { width: 200, height: 220 };
const TERRACE = 62;

function corner(mountain: number): [number, number] {
  return [((mountain - 1) % 3) * CELL.width, Math.floor((mountain - 1) / 3) * CELL.height];
}

function middle({ mountain, terrace, x }: BoardPlot): [number, number] {
  const [left, top] = corner(mountain);
  return [left + 0.3 * x + 1, top + 172 - TERRACE * terrace];
}

interface Props {
  board: BoardView;
  note: string;
  /** How the matches would change, while a move is being weighed. */
  matches: string;
  moving: string | null;
  onLift: (hall: string | null) => void;
  onPoint: (plot: string) => void;
}

export function Board({ board, note, matches, moving, onLift, onPoint }: Props) {
  const t = useText();
  const choose = async ({ id, hall }: BoardPlot) => {
    if (!moving || moving === hall) return onLift(moving ? null : hall);
    onLift(null);
    if (await runCommand({ type: "move_hall", hall: moving, plot: id })) play("knock");
  };
  return (
    <fieldset
      aria-label={t("decrees.board")}
      className={styles.board}
      onKeyDown={(event) => {
        if (event.key !== "Escape" || !moving) return;
        event.preventDefault();
        onLift(null);
      }}
    >
      {board.mountains.map((name, index) => {
        const [left, top] = corner(index + 1);
        return (
          <h3 key={name} className={styles.mountain} style={{ left, top }}>
            {name}
          </h3>
        );
      })}
      <svg viewBox="0 0 600 440" aria-hidden="true" className={styles.paths}>
        {board.paths.map((path) => (
          <Path key={path.plots.join()} path={path} plots={board.plots} />
        ))}
      </svg>
      {board.plots.map((plot) => {
        const [left, top] = middle(plot);
        const name = `${plot.name} ${plot.label}`.trim();
        const tip = [plot.name, ...plot.about].map((line) => <div key={line}>{line}</div>);
        return (
          <Tooltip key={plot.id} tip={moving ? null : tip}>
            <button
              type="button"
              data-plot={plot.id}
              data-hall={plot.hall}
              aria-label={plot.matched ? t("decrees.matched", { name }) : name}
              aria-pressed={moving !== null && moving === plot.hall}
              className={classes(styles.plot, plot.matched && styles.matched)}
              style={{ left, top }}
              onClick={() => choose(plot)}
              onPointerOver={() => onPoint(plot.id)}
              onKeyUp={() => onPoint(plot.id)}
            >
              <span className={styles.hall}>{plot.hall && <Art src={hallArt(plot.hall)} size={30} />}</span>
              <small>{plot.icon ? <Art src={iconArt(plot.icon)} size={17} /> : plot.label}</small>
            </button>
          </Tooltip>
        );
      })}
      <div className={styles.note}>
        <p role="status">
          {note} <b data-testid="move-matches">{matches}</b>
        </p>
        {!moving && <small>{board.legend}</small>}
        {moving && (
          <Button small data-testid="open-recipes" onClick={() => showHall(moving, "craft")}>
            {t("decrees.open_hall")}
          </Button>
        )}
      </div>
    </fieldset>
  );
}

/** A bridge arches, so that it does not run along the plots between its ends. */
function Path({ path, plots }: { path: BoardPath; plots: BoardPlot[] }) {
  const [from, to] = path.plots.map((id) => plots.find((plot) => plot.id === id));
  if (!from || !to) return null;
  const [[x1, y1], [x2, y2]] = [middle(from), middle(to)];
  const way = path.bridge ? `Q${(x1 + x2) / 2} ${(y1 + y2) / 2 - 52} ` : "L";
  return (
    <path
      d={`M${x1} ${y1}${way}${x2} ${y2}`}
      className={classes(path.bridge && styles.bridge, path.matched && styles.joined)}
    />
  );
}
