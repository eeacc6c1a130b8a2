// The talismans of the sets. Each set has its own paper, and each talisman its own picture.

import { AZURITE, CINNABAR, CLOUD, GOLD, GREEN, INK, NAVY, PAPER } from "../../art/palette";
import { Ink } from "./ink";

interface Paper {
  shape: string;
  fill: string;
  brush: string;
  /** The marks above and below the picture. */
  trim: string;
  pictures: Record<string, string>;
}

const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Pictures fill the box from -12 to 12. */
const PAPERS: Paper[] = [
  {
    shape: "M-17-27H17V27L8.5 22L0 27L-8.5 22L-17 27Z",
    fill: CINNABAR.dark,
    brush: GOLD.light,
    trim: "M-11-18L0-23L11-18M-8 17H8",
    pictures: {
      kettle: "M-7-2H7Q11 10 0 10Q-11 10-7-2ZM-5-2Q0-14 5-2M8 4Q11 3 12-3M-10-6q-2-3 0-5",
      broom: "M9-12L1 1M-2-1L4 3L0 12L-11 6ZM-1 4L-4 9",
      porridge: "M-11 1H11Q10 9 4 10V12H-4V10Q-10 9-11 1ZM-5-3q-3-4 0-7M0-3q-3-4 0-9M5-3q-3-4 0-7",
      rice_jar: "M-7-7H7M-6-7Q-15 2-6 11H6Q15 2 6-7M-4-10Q0-14 4-10M0-2L4 2.5L0 7L-4 2.5Z",
      red_envelope: `M-8-12H8V12H-8ZM-8-7L0-3L8-7${ring(0, 5, 3)}`,
      kitchen_god: "M-5-5V-11H5V-5M-12-6H12M-7-5Q-8 6 0 6Q8 6 7-5M-3-1h.1M3-1h.1M-3 6L0 12L3 6",
    },
  },
  {
    shape: "M-17-19Q-17-25-9-23Q0-31 9-23Q17-25 17-19V21Q17 27 11 27H-11Q-17 27-17 21Z",
    fill: AZURITE.water,
    brush: AZURITE.dark,
    trim: "M-4-18q-2-5 4-4q5 1 3 4M-12 20q4-4 8 0t8 0t8 0",
    pictures: {
      crane: "M-12-9L-6-10Q-2-9-5-3Q-7 4 2 4L11 5Q8-3-4-2M1 4V12M4 5L7 9L3 9",
      compass: `${ring(0, 0, 11)}M5-5L2 2L-5 5L-2-2ZM0-11v3M0 11v-3M-11 0h3M11 0h-3`,
      gourd: "M0-12V-9Q-7-7-3-2Q-11 3-6 10Q0 14 6 10Q11 3 3-2Q7-7 0-9M-3-2H3L10-4",
      fan: "M0 12V-8M0 6Q-13 2-9-8Q-5-14 0-10Q5-14 9-8Q13 2 0 6M0 1L-5-4M0 1L5-4",
      peach: "M1-11Q-13-3-8 5Q0 11 8 5Q13-3 1-11Q-3-2 2 6M0 9Q-6 14-11 9M0 9Q6 14 11 9",
      moon: "M2-12A7 7 0 1 0 7-2A6 6 0 0 1 2-12M-11 6q3-3 6 0t6 0t6 0t4-1M-5 11H5",
    },
  },
  {
    shape: "M0-28L17-19V19L0 28L-17 19V-19Z",
    fill: GOLD.light,
    brush: CINNABAR.dark,
    trim: "M-7-18L0-22L7-18M-7 18L0 22L7 18",
    pictures: {
      censer: "M-11 0H11M-8 0Q-10 9 0 9Q10 9 8 0M-6 8L-8 12M6 8L8 12M0 0V-12M-4 0L-6-9M4 0L6-9",
      bell: `M-10 8Q-6 4-7-2Q-6-8 0-8Q6-8 7-2Q6 4 10 8ZM-7 2H7M0 8v4${ring(0, -10, 2)}`,
      lantern: "M-5 8L-10-6Q0-17 10-6L5 8ZM0 5Q-4 1 0-4Q4 1 0 5M-3 12H3",
      wooden_fish: "M-11 6Q-12-5 0-5Q12-5 10 6Q0 14-11 6ZM-11 5H1M4 0h.1M-7-9L10-12M-7-9h-1v1",
      lotus: "M0 6Q-7-2 0-10Q7-2 0 6Q-11 7-12-3Q-7-3-4 0M0 6Q11 7 12-3Q7-3 4 0M-8 11H8",
      fortune_stick: "M-7 0H7V12H-7ZM-7 4H7M-1 0L2-12L7-11L4 0",
    },
  },
  {
    shape: "M-12-27H12L17-22V22L12 27H-12L-17 22V-22Z",
    fill: NAVY,
    brush: GOLD.pale,
    trim: "M-9-20h.1M0-22h.1M9-20h.1M-9 20h.1M0 22h.1M9 20h.1",
    pictures: {
      meteor: "M-5-1L-3 3L2 4L-2 7L-1 12L-5 9L-10 11L-9 6L-12 3L-7 3ZM0-2L9-11M4 2L12-6M-3-6L2-11",
      ladle: `M-11-10L-4-7L0-1L-2 8L9 10L11 1L0-1${ring(-11, -10, 1)}${ring(-2, 8, 1)}${ring(11, 1, 1)}${ring(9, 10, 1)}`,
      magpie: "M-12 11Q0-3 12 11M-6 6v5M6 6v5M0 4v7M-11-6q3-3 5 1q2-4 5-2M2-9q3-3 5 1q2-4 5-2",
      thunder: "M3-12L-8 2H-1L-3 12L8-3H1Z",
      eclipse: `M-11 10V-3L-10-11L-5-5H-2L2-2L-4 2L2 6L-4 10ZM-7-1h.1${ring(8, 2, 4)}`,
      river: "M-9-12Q3-5-4 2Q-9 8-2 12M0-12Q12-5 5 2Q0 8 7 12M-10-2h.1M11 6h.1M2-3h.1M10-10h.1",
    },
  },
  {
    shape: "M-17-10A17 17 0 0 1 17-10V10A17 17 0 0 1-17 10Z",
    fill: CLOUD,
    brush: GREEN.dark,
    trim: "M-5-22H5M-7-18H-2M2-18H7M-7 18H7M-5 22H-2M2 22H5",
    pictures: {
      butterfly:
        "M0-5V8M0 0Q-8-12-12-6Q-12 1-3 2Q-11 5-7 10Q-2 11 0 3Q2 11 7 10Q11 5 3 2Q12 1 12-6Q8-12 0 0M0-5L-3-11M0-5L3-11",
      fish: "M-12 2Q-3-9 7 2L12 7V-3L7 2Q-3 13-12 2ZM-6 1h.1M-2-1Q0 2-2 5M-9-7h.1M-6-11h.1",
      useless_tree: "M-5 12Q2 7-2 1M5 12Q2 6 4 1M-7 1Q-14-1-9-6Q-8-13-1-10Q6-14 8-7Q15-3 8 1ZM-9 12H9",
      ox_knife: "M-12-5H4V7Q-6 9-12 5ZM4-5H12V-1H4M-8-1h.1M-4-9l-1-3M1-9l1-3",
      empty_bowl: "M-12-3Q0-10 12-3Q0 3-12-3Q-10 7-4 8V11H4V8Q10 7 12-3",
      circle: `${ring(0, 0, 11)}M0-11a5.5 5.5 0 0 1 0 11a5.5 5.5 0 0 0 0 11M0-5.5h.1M0 5.5h.1`,
    },
  },
];

/** One that is not `owned` is a pale draft of itself. */
export function SetSigil({ id, size, owned = true }: { id: string; size: number; owned?: boolean }) {
  const paper = PAPERS.find(({ pictures }) => id in pictures);
  if (!paper) throw new Error(`No drawing of the set talisman "${id}"`);
  return (
    <Ink viewBox="-19 -29 38 58" height={size} strokeWidth={1.8} opacity={owned ? 1 : 0.45}>
      <path d={paper.shape} fill={owned ? paper.fill : PAPER} strokeDasharray={owned ? undefined : "3 4"} />
      <path d={paper.trim + paper.pictures[id]} fill="none" stroke={owned ? paper.brush : INK} />
    </Ink>
  );
}
