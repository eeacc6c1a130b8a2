// A graph too large to lay out: every item on a shelf of its tier, with the picked one's chain picked out.

import { type KeyboardEvent, type RefObject, useLayoutEffect, useRef, useState } from "react";
import { itemArt } from "../art/items";
import { useText } from "../bridge/react";
import type { GraphNode } from "../generated/types";
import { Art, classes } from "../ui";
import styles from "./Atlas.module.css";
import { ARROWS, type GraphProps, WantedMark } from "./Graph";
import flows from "./Graph.module.css";
import { nextTowards, type Point } from "./layout";

/** The middle of each item, measured again when the items, their names or the room change. */
function useMiddles(sheet: RefObject<HTMLElement | null>, shape: string): Map<string, Point> {
  const [middles, setMiddles] = useState(new Map<string, Point>());
  // biome-ignore lint/correctness/useExhaustiveDependencies: the items move when `shape` changes
  useLayoutEffect(() => {
    const element = sheet.current as HTMLElement;
    const measure = () => {
      const items = [...element.querySelectorAll<HTMLElement>("[data-item]")];
      const middle = (at: HTMLElement) => ({
        x: at.offsetLeft + at.offsetWidth / 2,
        y: at.offsetTop + at.offsetHeight / 2,
      });
      setMiddles(new Map(items.map((item) => [item.dataset.item as string, middle(item)])));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [sheet, shape]);
  return middles;
}

/** A name of several words, broken at the space nearest its middle. */
function inTwoLines(name: string): string {
  const away = (index: number) => Math.abs(index - name.length / 2);
  const [at] = [...name.matchAll(/ /g)].map(({ index }) => index).sort((a, b) => away(a) - away(b));
  return at === undefined ? name : `${name.slice(0, at)}\n${name.slice(at + 1)}`;
}

export function Atlas({ label, graph, picked, onPick }: GraphProps) {
  const t = useText();
  const sheet = useRef<HTMLDivElement>(null);
  const middles = useMiddles(sheet, graph.nodes.map(({ name }) => name).join());
  const tiers = [...new Set(graph.nodes.map(({ tier = 0 }) => tier))].sort((a, b) => a - b);
  const lit = graph.edges.filter(({ source, target }) => source === picked || target === picked);
  const next = new Set(lit.flatMap(({ source, target }) => [source, target]));
  const button = (id?: string) => sheet.current?.querySelector<HTMLElement>(`[data-item="${id}"]`);
  // biome-ignore lint/correctness/useExhaustiveDependencies: `button` reads only the page
  useLayoutEffect(() => {
    button(picked)?.scrollIntoView({ block: "nearest" });
  }, [picked]);

  const steer = (event: KeyboardEvent, id: string) => {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    const row = [...middles].filter(([, at]) => at.y === middles.get(id)?.y);
    button(nextTowards(way.x ? new Map(row) : middles, id, way, 0.1))?.focus();
  };
  const chip = ({ id, name, note, mark, state = "plain", side, wanted }: GraphNode) => (
    <button
      type="button"
      key={id}
      data-item={id}
      data-side={side}
      title={mark ? t("ui.joined", { first: note, second: mark }) : note}
      aria-pressed={id === picked}
      aria-description={side ? t(`graph.${side}`) : undefined}
      tabIndex={id === picked ? 0 : -1}
      className={classes(styles.chip, next.has(id) && styles.next)}
      onClick={() => onPick(id)}
      onKeyDown={(event) => steer(event, id)}
    >
      <Art src={itemArt(id)} size={24} />
      <span>{inTwoLines(name)}</span>
      {(state === "short" || state === "bottleneck") && <ShortMark label={mark ?? ""} />}
      {wanted && <WantedMark />}
    </button>
  );

  return (
    <section aria-label={label} className={styles.frame}>
      <div className={styles.scroller}>
        <div ref={sheet} className={styles.sheet}>
          <svg aria-hidden="true">
            {lit.map(({ source, target, state = "plain" }) => {
              const [from, to] = [middles.get(source), middles.get(target)];
              if (!from || !to) return null;
              const bend = from.y === to.y ? from.y - 26 : (from.y + to.y) / 2;
              return (
                <path
                  key={`${source} ${target}`}
                  d={`M${from.x} ${from.y}C${from.x} ${bend} ${to.x} ${bend} ${to.x} ${to.y}`}
                  className={classes(flows.flow, flows[`${state}Flow`])}
                />
              );
            })}
          </svg>
          {tiers.map((tier) => (
            <div key={tier} className={styles.shelf}>
              <small>{t("store_screen.tier", { tier })}</small>
              <div>{graph.nodes.filter((node) => (node.tier ?? 0) === tier).map(chip)}</div>
            </div>
          ))}
        </div>
      </div>
      <p className={styles.legend}>
        <span data-side="upstream">{t("graph.upstream")}</span>
        <span data-side="downstream">{t("graph.downstream")}</span>
        <span>
          <ShortMark label={t("ui.short")} /> {t("ui.short")}
        </span>
        {graph.nodes.some(({ wanted }) => wanted) && (
          <span>
            <WantedMark /> {t("graph.wanted")}
          </span>
        )}
      </p>
    </section>
  );
}

function ShortMark({ label }: { label: string }) {
  return (
    <b role="img" aria-label={label} className={styles.short}>
      !
    </b>
  );
}
