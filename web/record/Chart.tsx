// One chart: its figures at the moment being read, the plot, and the key to its marks.

import { type PointerEvent, useLayoutEffect, useMemo, useRef, useState } from "react";
import { useText } from "../bridge/react";
import type { ChartView } from "../generated/types";
import styles from "./Chart.module.css";
import { frameFor, nearest } from "./frame";
import { Cursor, Plot, Swatch } from "./Plot";

export function Chart({ chart }: { chart: ChartView }) {
  const t = useText();
  const [area, size] = useSize();
  const [read, setRead] = useState<number | null>(null);
  const frame = useMemo(() => size && frameFor(chart, size.width, size.height), [chart, size]);
  const last = chart.moments.length - 1;
  const index = Math.min(read ?? last, last);
  const moment = chart.moments[index];
  if (!moment) return null;
  const figures = chart.series.map(({ name, texts }) => `${name} ${texts[index]}`);
  const point = (event: PointerEvent) => {
    const across = event.clientX - event.currentTarget.getBoundingClientRect().left;
    if (frame) setRead(nearest(chart.moments, (across - frame.left) / (frame.right - frame.left)));
  };
  return (
    <figure className={styles.chart}>
      <div className={styles.figures} data-testid="figures">
        {chart.series.map((series, place) => (
          <div key={series.name} className={styles.figure}>
            <span>
              <Swatch place={place} />
              {series.name}
            </span>
            <b>{series.texts[index]}</b>
            <small>{t("record.change", { change: series.summary })}</small>
          </div>
        ))}
        <div className={styles.when}>
          <span>{moment.when}</span>
          <small>{moment.notes.join(" · ")}</small>
        </div>
      </div>
      <div ref={area} className={styles.area} onPointerMove={point} onPointerLeave={() => setRead(null)}>
        {frame && (
          <svg aria-hidden="true">
            <Plot chart={chart} frame={frame} />
            <Cursor chart={chart} frame={frame} index={index} />
          </svg>
        )}
        {/* A real slider gives the keys, and tells a screen reader each moment. */}
        <input
          type="range"
          aria-label={t("record.plot")}
          aria-valuetext={[moment.when, ...figures, ...moment.notes].join(", ")}
          max={last}
          value={index}
          onChange={(event) => setRead(event.target.valueAsNumber)}
        />
      </div>
      <figcaption className={styles.key}>
        <span>{chart.caption}</span>
        {chart.away.length > 0 && <span className={styles.awayKey}>{t("record.away")}</span>}
        {chart.marks.some(({ kind }) => kind !== "seam") && (
          <span className={styles.enteredKey}>{t("record.entered")}</span>
        )}
      </figcaption>
    </figure>
  );
}

function useSize() {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<{ width: number; height: number } | null>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}
