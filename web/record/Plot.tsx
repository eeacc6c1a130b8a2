// The drawing of a chart. The first series is a solid stroke with a wash and a round head; the second is
// dashed, with a diamond.

import { area, curveLinear, curveStepAfter, line, symbol, symbolCircle, symbolSquare } from "d3-shape";
import { memo, useId } from "react";
import type { ChartView } from "../generated/types";
import { bannersFor, type Frame, runsOf, widthOf } from "./frame";
import styles from "./Plot.module.css";

interface Props {
  chart: ChartView;
  frame: Frame;
}

/** More bands than this would only be stripes, so time away then shows along the foot alone. */
const MOST_BANDS = 24;
const inkOf = (place: number) => (place ? styles.second : styles.first);

export const Plot = memo(function Plot({ chart, frame }: Props) {
  return (
    <>
      <Away chart={chart} frame={frame} />
      <Axes chart={chart} frame={frame} />
      <Marks chart={chart} frame={frame} />
      {chart.series.map((series, place) => (
        <Stroke key={series.name} chart={chart} frame={frame} place={place} />
      ))}
    </>
  );
});

function Away({ chart, frame: { x, top, bottom } }: Props) {
  const hatch = useId();
  // Each ends a little early, so that even a short visit shows between two.
  const edge = (start: number, end: number) => x(end) - Math.min(2, (x(end) - x(start)) / 10);
  const bands = (from: number, to: number) =>
    chart.away.map(([start, end]) => `M${x(start)} ${from}H${edge(start, end)}V${to}H${x(start)}Z`).join("");
  return (
    <g data-part="away">
      <pattern id={hatch} width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect width="5" height="5" className={styles.band} />
        <rect width="2" height="5" className={styles.hatch} />
      </pattern>
      {chart.away.length <= MOST_BANDS && <path d={bands(top, bottom)} className={styles.band} />}
      <path d={bands(bottom + 3, bottom + 11)} fill={`url(#${hatch})`} />
    </g>
  );
}

function Axes({ chart, frame: { x, y, left, right, top, bottom, floored } }: Props) {
  return (
    <g className={styles.axes}>
      {chart.values.map(({ at, label }) => (
        <g key={at}>
          <path d={`M${left} ${y(at)}H${right}`} className={styles.rule} />
          <text x={left - 7} y={y(at) + 4} textAnchor="end">
            {label}
          </text>
        </g>
      ))}
      {chart.times.map(({ at, label }) => (
        <g key={at}>
          <path d={`M${x(at)} ${bottom}v14`} className={styles.notch} />
          <text x={Math.min(x(at), right + 8 - widthOf(label) / 2)} y={bottom + 27} textAnchor="middle">
            {label}
          </text>
        </g>
      ))}
      {/* The zigzag says that the scale breaks between its lowest figure and zero. */}
      <path
        d={`M${left} ${top}${floored ? `V${bottom - 20}l-4 3l8 5l-4 3` : ""}V${bottom}H${right}`}
        className={styles.axis}
      />
      {floored && (
        <text x={left - 7} y={bottom + 4} textAnchor="end">
          0
        </text>
      )}
    </g>
  );
}

function Marks({ chart, frame }: Props) {
  const { x, top, bottom } = frame;
  const banners = bannersFor(chart.marks, frame);
  const named = new Set(banners.map(({ mark }) => mark));
  return (
    <g data-part="marks">
      {chart.marks.map((mark) => (
        <g key={`${mark.at} ${mark.label}`} className={styles[mark.kind]}>
          {(named.has(mark) || mark.kind !== "heaven") && (
            <path d={`M${x(mark.at)} ${top - 4}V${bottom}`} className={styles.pole} />
          )}
          {mark.kind !== "seam" && <path d={`M${x(mark.at)} ${bottom - 7}l4 7h-8Z`} />}
        </g>
      ))}
      {banners.map(({ mark, left, width }) => (
        <g key={left} className={styles[mark.kind]}>
          <rect x={left} y="1" width={width} height="19" rx="4" />
          <text x={left + width / 2} y="15" textAnchor="middle">
            {mark.label}
          </text>
        </g>
      ))}
    </g>
  );
}

function Stroke({ chart, frame, place }: Props & { place: number }) {
  const wash = useId();
  const series = chart.series[place];
  if (!series) return null;
  const x = (index: number) => frame.x(chart.moments[index]?.at ?? 0);
  const y = (index: number) => frame.y(series.logs[index] ?? null);
  const curve = series.stepped ? curveStepAfter : curveLinear;
  const runs = runsOf(chart.moments);
  return (
    <g className={inkOf(place)} data-part="series">
      {place === 0 && (
        <>
          <linearGradient
            id={wash}
            x1="0"
            x2="0"
            y1={frame.top}
            y2={frame.bottom}
            gradientUnits="userSpaceOnUse"
          >
            <stop offset="0" stopColor="currentColor" stopOpacity="0.38" />
            <stop offset="1" stopColor="currentColor" stopOpacity="0.03" />
          </linearGradient>
          <path
            d={runs.map((run) => area(x, frame.bottom, y).curve(curve)(run)).join("")}
            fill={`url(#${wash})`}
          />
        </>
      )}
      <path d={runs.map((run) => line(x, y).curve(curve)(run)).join("")} className={styles.stroke} />
    </g>
  );
}

export function Cursor({ chart, frame, index }: Props & { index: number }) {
  const x = frame.x(chart.moments[index]?.at ?? 1);
  return (
    <>
      <path d={`M${x} ${frame.top}V${frame.bottom}`} className={styles.cursor} />
      {chart.series.map(({ name, logs }, place) => (
        <Head key={name} place={place} x={x} y={frame.y(logs[index] ?? null)} />
      ))}
    </>
  );
}

export function Swatch({ place }: { place: number }) {
  return (
    <svg width="34" height="14" aria-hidden="true" className={inkOf(place)}>
      <path d="M2 7H32" className={styles.stroke} />
      <Head place={place} x={17} y={7} />
    </svg>
  );
}

function Head({ place, x, y }: { place: number; x: number; y: number }) {
  return (
    <g className={inkOf(place)} transform={`translate(${x} ${y}) rotate(45)`}>
      <path d={symbol(place ? symbolSquare : symbolCircle, 70)() ?? ""} className={styles.head} />
    </g>
  );
}
