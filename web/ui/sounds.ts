// Every sound of the game, as parameters for zzfx.

/**
 * zzfx's parameters, in order: volume, randomness, frequency, attack, sustain, release, shape, curve, slide,
 * slide of the slide, pitch jump, time of the jump, repeat time, noise; the 21st, if negative, is a low-pass filter.
 */
export const SOUNDS = {
  click: [0.7, 0, 620, 0, 0.005, 0.04, 1],
  pat: [0.9, 0, 440, 0.012, 0.03, 0.13, 0, 1, 5],
  refuse: [0.9, 0, 170, 0, 0.05, 0.09, 1, 1, -1],
  coin: [0.9, 0, 990, 0, 0.04, 0.18, 1, 1.4, 0, 0, 330, 0.06],
  chime: [1, 0, 784, 0, 0.02, 0.5, 0, 1.6],
  count: [1, 0, 392, 0, 0.02, 0.16, 1, 1.4],
  rattle: [0.9, 0, 900, 0, 0.2, 0.16, 1, 6, 0, 0, -260, 0.03, 0.07, 0.7],
  knock: [1.6, 0, 240, 0, 0.004, 0.05, 1, 2, -18, 0, 0, 0, 0, 0.5],
  swish: [0.6, 0, 300, 0.04, 0.02, 0.1, 0, 1, 14, 0, 0, 0, 0, 3],
  gong: [1.5, 0, 147, 0, 0.05, 0.9, 1, 2.4, -0.05, 0, 0, 0, 0, 0.06],
  fanfare: [1, 0, 392, 0.01, 0.3, 0.35, 1, 1.2, 0, 0, 131, 0.08, 0.09],
  defeat: [1, 0, 294, 0.01, 0.3, 0.5, 1, 1.2, -0.3, 0, -74, 0.2],
  tick: [0.6, 0, 1100, 0, 0.002, 0.02, 1, 2],
  rumble: [1.3, 0, 55, 0.25, 0.3, 0.5, 2, 1, 0, 0, 0, 0, 0, 4],
  thunder: [1.25, 0, 90, 0, 0.08, 0.9, 4, 1.5, -0.2, 0, 0, 0, 0, 6, 0, 0, 0, 1, 0, 0, -350],
  rising: [0.7, 0, 220, 0.3, 0.4, 0.2, 0, 1, 1.2],
  jackpot: [1.1, 0, 523, 0.01, 0.7, 0.9, 1, 1.3, 0, 0, 131, 0.06, 0.07],
} satisfies Record<string, number[]>;

export type SoundName = keyof typeof SOUNDS;

/** The gain at full volume, on top of zzfx's own. */
export const LOUDEST = 3;
