import { expect, test } from "vitest";
import type { ChartMark } from "../generated/types";
import { bannersFor, nearest, runsOf } from "./frame";

test("the line breaks where nothing is on record", () => {
  expect(runsOf([false, false, true, true, false].map((after_gap) => ({ after_gap })))).toEqual([
    [0, 1],
    [2],
    [3, 4],
  ]);
});

test("the pointer reads the nearest moment, even from outside the plot", () => {
  const moments = [0, 0.1, 1].map((at) => ({ at }));
  expect([-1, 0.5, 0.6, 2].map((at) => nearest(moments, at))).toEqual([0, 1, 2, 2]);
});

test("a realm keeps its label among a crowd of heavens", () => {
  const heavens = [0.5, 0.51, 0.99, 1].map(
    (at): ChartMark => ({ at, kind: "heaven", label: `Heaven ${at}` }),
  );
  const banners = bannersFor([{ at: 0.49, kind: "realm", label: "道界" }, ...heavens], {
    x: (at) => at * 600,
    right: 600,
  });
  expect(banners.map(({ mark }) => mark.label)).toEqual(["道界", "Heaven 1"]);
});
