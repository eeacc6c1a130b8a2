// The four symbols as the sky shows them: each in its own quarter and colour, drawn in the box -45 -36 90 72.

export interface SymbolArt {
  /** Degrees clockwise from the right. The chart is held overhead, so east is on the left. */
  bearing: number;
  colour: string;
  body: string;
  strokes: string;
}

const SYMBOLS: Record<string, SymbolArt> = {
  dragon: {
    bearing: 180,
    colour: "#7fdfc0",
    body: "M-36-15Q-38-22-28-22Q-22-29-13-25Q0-20-5-6Q-10 8 0 10Q8 10 10 0Q14-14 27-10Q38-6 36 8Q35 16 42 20Q28 22 28 8Q28-2 23-2Q19-1 18 6Q14 22-2 21Q-21 17-16-4Q-13-13-20-12L-31-8L-27-14Z",
    strokes:
      "M-17-26L-11-35M-13-32L-7-32M-22-26L-22-35M-23-20h.1M-35-17Q-44-14-42-6M-14 10L-23 15L-28 13M-23 15L-24 21M12 16L15 26L21 27M15 26L11 30M-5-20L1-19L-2-13L2-9L-4-6M17-10L20-17L25-11L31-15L32-8",
  },
  tortoise: {
    bearing: 270,
    colour: "#9cc4f8",
    body: "M-24 14Q-24-12 2-12Q28-12 28 14L36 17L25 19L25 27H16L14 20H-8L-11 27H-20L-19 18Q-28 18-31 11Q-43 11-41 2Q-38-5-30-1Q-26 3-24 14Z",
    strokes:
      "M-24 14H28M-6-3H9L14 6L9 14M-6-3L-11 6L-6 14M-6-3L-10-9M9-3L14-9M14 6H26M-11 6H-23M-36 3h.1M28 10Q44 0 32-14Q22-24 10-20Q-2-16-6-24Q-10-33-20-29Q-25-25-19-22Q-13-21-12-27M-23-26L-29-24",
  },
  tiger: {
    bearing: 0,
    colour: "#f4ecd8",
    body: "M-36-14Q-42-26-31-24L-28-20H-19L-15-24Q-5-26-10-13L-8-8Q10-12 22-7Q31-3 30 10L34 25H24L18 13Q6 16-5 13L-9 25H-19L-16 9Q-28 11-36 4Q-43-4-36-14Z",
    strokes:
      "M-31-7h.1M-17-7h.1M-27 0L-24 2L-21 0M-24 2V5M-27-17H-21M-27-14H-21M-27-11H-21M-24-17V-11M0-9L2 1M9-10L10 2M18-8L17 1M28-2Q42-6 38-18Q35-27 28-23M-38-2L-45-3M-37 2L-44 4",
  },
  bird: {
    bearing: 90,
    colour: "#ff9d85",
    body: "M-11-22L-4-25Q3-29 5-21Q4-14 7-9Q22-12 42-28Q42-17 34-12L39-11Q34-3 26-2L29 1Q18 7 7 5Q5 13 0 15Q-5 13-7 5Q-18 7-29 1L-26-2Q-34-3-39-11L-34-12Q-42-17-42-28Q-22-12-6-9Q-1-14-4-19Z",
    strokes:
      "M0-23h.1M2-27Q4-35 11-33M0 15V34M-2 14Q-8 30-22 30Q-27 27-22 24M2 14Q8 30 22 30Q27 27 22 24M12-3Q24-6 32-14M-12-3Q-24-6-32-14",
  },
};

export function symbolArt(id: string): SymbolArt {
  const art = SYMBOLS[id];
  if (!art) throw new Error(`No drawing of the symbol "${id}"`);
  return art;
}
