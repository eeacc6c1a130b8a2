// Where a chart's coordinates fall in pixels, and which of its labels have room.

import type { ChartMark, ChartMoment, ChartView } from "../generated/types";

const TOP = 24;
const BOTTOM = 32;
const ZERO_FLOOR = 24;

export interface Frame {
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** Whether zero is drawn on a separate line below the scale. */
  floored: boolean;
  x: (at: number) => number;
  y: (log: number | null) => number;
}

/** About how wide a caption is: a Chinese character is square, and others are narrower. */
export function widthOf(text: string): number {
  return [...text].reduce((sum, letter) => sum + (letter > "\u2e7f" ? 13 : 7.5), 0);
}

export function frameFor(chart: ChartView, width: number, height: number): Frame {
  const left = 12 + Math.max(16, ...chart.values.map(({ label }) => widthOf(label)));
  const [right, bottom] = [width - 10, height - BOTTOM];
  const floored = chart.series.some(({ logs }) => logs.includes(null));
  const base = floored ? bottom - ZERO_FLOOR : bottom;
  return {
    left,
    right,
    top: TOP,
    bottom,
    floored,
    x: (at) => left + at * (right - left),
    y: (log) =>
      log === null ? bottom : base - ((log - chart.low) / (chart.high - chart.low)) * (base - TOP),
  };
}

export function nearest(moments: readonly Pick<ChartMoment, "at">[], at: number): number {
  const distances = moments.map((moment) => Math.abs(moment.at - at));
  return distances.indexOf(Math.min(...distances));
}

/** The indices of each unbroken stretch of the record. */
export function runsOf(moments: readonly Pick<ChartMoment, "after_gap">[]): number[][] {
  const runs: number[][] = [];
  moments.forEach((moment, index) => {
    if (moment.after_gap || index === 0) runs.push([]);
    runs.at(-1)?.push(index);
  });
  return runs;
}

export interface Banner {
  mark: ChartMark;
  left: number;
  width: number;
}

/** The labels that fit side by side. Realms come first, then the latest of the rest. */
export function bannersFor(marks: readonly ChartMark[], frame: Pick<Frame, "x" | "right">): Banner[] {
  const banners: Banner[] = [];
  const byClaim = [...marks].sort(
    (a, b) => Number(b.kind === "realm") - Number(a.kind === "realm") || b.at - a.at,
  );
  for (const mark of byClaim) {
    const width = widthOf(mark.label) + 12;
    const left = Math.max(1, Math.min(frame.x(mark.at) - width / 2, frame.right + 8 - width));
    if (banners.every((other) => left + width + 3 < other.left || other.left + other.width + 3 < left))
      banners.push({ mark, left, width });
  }
  return banners;
}
