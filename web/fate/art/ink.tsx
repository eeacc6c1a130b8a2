// The stroke style of fate's drawings: warm ink with round joins, painted behind the fill.

import type { ComponentProps } from "react";
import { INK } from "../../art/palette";

export function Ink({ children, ...rest }: ComponentProps<"svg">) {
  return (
    <svg
      aria-hidden="true"
      stroke={INK}
      strokeWidth={2.4}
      strokeLinejoin="round"
      strokeLinecap="round"
      paintOrder="stroke"
      overflow="visible"
      {...rest}
    >
      {children}
    </svg>
  );
}

/** A fill and its shade, for the grades from Common to Divine. */
const DYES = [
  ["#e8d3b0", "#b9946c"],
  ["#b9e3a6", "#5fa878"],
  ["#b5dcf7", "#4f93bd"],
  ["#dcc8f8", "#9a74d4"],
  ["#a8f0e6", "#35aaa6"],
  ["#ffe08f", "#e0a23e"],
] as const;

export const dyeOf = (grade: number) => DYES[grade] ?? DYES[0];

export const CLOUD_PATH =
  "M-50 10Q-64 8-66-4Q-56 0-50-4Q-50-20-32-17Q-26-34-6-28Q8-40 24-25Q44-28 45-10Q58-6 66-14Q66 10 46 10Z";
export const CURL_PATH = "M-30-2Q-36-12-24-12M-4-6Q-14-10-8-18Q2-22 4-12M26-2Q20-14 32-14";
