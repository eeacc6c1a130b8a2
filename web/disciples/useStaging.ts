// A short scene that the picked disciple acts out, frame by frame, and then leaves.

import { useEffect, useState } from "react";
import { prefersStillness } from "../bridge/stillness";

const FRAME_MS = 190;
const BEATS = { petted: 8, succeeded: 14, failed: 14 };

export type Act = keyof typeof BEATS;
export interface Staging {
  act: Act;
  frame: number;
}

export function useStaging(disciple: number): [Staging | null, (act: Act) => void] {
  const [scene, setScene] = useState<(Staging & { disciple: number }) | null>(null);
  useEffect(() => {
    if (!scene) return;
    const next = scene.frame < BEATS[scene.act] ? { ...scene, frame: scene.frame + 1 } : null;
    const timer = setTimeout(() => setScene(next), FRAME_MS);
    return () => clearTimeout(timer);
  }, [scene]);
  const still = prefersStillness();
  const shown = scene?.disciple === disciple ? { act: scene.act, frame: still ? 0 : scene.frame } : null;
  return [shown, (act) => setScene({ act, frame: 0, disciple })];
}
