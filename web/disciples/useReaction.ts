// Plays the picked disciple's short reaction to a pat or a breakthrough, frame by frame.

import { useEffect, useState } from "react";
import { FPS } from "../art/loop";
import { prefersStillness } from "../bridge/stillness";

const TICKS = { petted: 16, succeeded: 28, failed: 28 };

export type Act = keyof typeof TICKS;
export interface Reaction {
  act: Act;
  frame: number;
}

export function useReaction(disciple: number): [Reaction | null, (act: Act) => void] {
  const [playing, setPlaying] = useState<(Reaction & { disciple: number }) | null>(null);
  useEffect(() => {
    if (!playing) return;
    const next = playing.frame < TICKS[playing.act] ? { ...playing, frame: playing.frame + 1 } : null;
    const timer = setTimeout(() => setPlaying(next), 1000 / FPS);
    return () => clearTimeout(timer);
  }, [playing]);
  const still = prefersStillness();
  const shown =
    playing?.disciple === disciple ? { act: playing.act, frame: still ? 0 : playing.frame } : null;
  return [shown, (act) => setPlaying({ act, frame: 0, disciple })];
}
