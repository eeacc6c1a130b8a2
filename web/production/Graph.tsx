// Items and the flows between them, to pan, zoom and pick from. It draws any `GraphView`, and fills its parent.

import { type KeyboardEvent, useMemo } from "react";
import { iconArt } from "../art/icons";
import { itemArt } from "../art/items";
import { useText } from "../bridge/react";
import type { GraphView } from "../generated/types";
import { Art, Button, classes, Tooltip } from "../ui";
import styles from "./Graph.module.css";
import { layOut, NODE, nextTowards, type Point } from "./layout";
import { useCamera } from "./useCamera";

export interface GraphProps {
  label: string;
  graph: GraphView;
  picked: string;
  onPick: (id: string) => void;
}

const STEP = 1.25;
const ZOOMS: Record<string, number> = { "+": STEP, "=": STEP, "-": 1 / STEP };
export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function Graph({ label, graph, picked, onPick }: GraphProps) {
  const t = useText();
  // Figures change every second and the shape seldom, so only a new shape is laid out.
  const shape = JSON.stringify([
    graph.nodes.map(({ id }) => id),
    graph.edges.map((edge) => [edge.source, edge.target]),
  ]);
  const layout = useMemo(() => layOut(...(JSON.parse(shape) as Parameters<typeof layOut>)), [shape]);
  const camera = useCamera(layout, layout.nodes.get(picked));
  const edges = graph.edges.map((edge, index) => ({
    ...edge,
    ...layout.edges[index],
    key: `${edge.source} ${edge.target}`,
    lit: edge.source === picked || edge.target === picked,
  }));

  const steer = (event: KeyboardEvent, id: string) => {
    const [way, zoom] = [ARROWS[event.key], ZOOMS[event.key]];
    if (zoom) camera.zoomBy(zoom);
    if (!way) return;
    event.preventDefault();
    const next = nextTowards(layout.nodes, id, way);
    camera.frame.current?.querySelector<HTMLElement>(`[data-item="${next}"]`)?.focus();
  };

  return (
    <section
      aria-label={label}
      aria-description={t("graph.help")}
      ref={camera.frame}
      className={styles.frame}
      data-pans
      {...camera.handlers}
    >
      <div className={styles.sheet} style={{ transform: camera.transform }}>
        <svg width={layout.width} height={layout.height} aria-hidden="true">
          {edges.map(({ key, path, state = "plain", lit }) => (
            <path
              key={key}
              d={path}
              className={classes(styles.flow, styles[`${state}Flow`], lit && styles.lit)}
            />
          ))}
        </svg>
        {edges.map(({ key, label, lit, source, start, end }) => {
          const at = source === picked ? end : start;
          return (
            lit &&
            label && (
              <small key={key} className={styles.rate} style={{ left: at?.x, top: at?.y }}>
                {label}
              </small>
            )
          );
        })}
        {graph.nodes.map(({ id, name, note, mark, state = "plain", wanted }) => {
          const at = layout.nodes.get(id) ?? { x: 0, y: 0 };
          return (
            <button
              type="button"
              key={id}
              data-item={id}
              aria-pressed={id === picked}
              tabIndex={id === picked ? 0 : -1}
              className={classes(styles.node, styles[state])}
              style={{ left: at.x, top: at.y, ...NODE }}
              onClick={() => onPick(id)}
              onKeyDown={(event) => steer(event, id)}
              onFocus={(event) => event.target.matches(":focus-visible") && camera.reveal(at)}
            >
              <Art src={itemArt(id)} size={32} />
              <span>
                <span>{name}</span>
                <small>{note}</small>
              </span>
              {wanted && <WantedMark />}
              {mark && <small className={styles.flag}>{mark}</small>}
            </button>
          );
        })}
      </div>
      <div className={styles.tools}>
        <Button small data-repeats aria-label={t("graph.zoom_out")} onClick={() => camera.zoomBy(1 / STEP)}>
          -
        </Button>
        <Button small data-repeats aria-label={t("graph.zoom_in")} onClick={() => camera.zoomBy(STEP)}>
          +
        </Button>
        <Tooltip tip={t("graph.help")}>
          <Button small onClick={camera.fit}>
            {t("graph.fit")}
          </Button>
        </Tooltip>
      </div>
    </section>
  );
}

/** Marks an item that a commission names. */
export function WantedMark() {
  const t = useText();
  return (
    <i role="img" aria-label={t("graph.wanted")} title={t("graph.wanted")} className={styles.wanted}>
      <Art src={iconArt("affairs")} size={18} />
    </i>
  );
}
