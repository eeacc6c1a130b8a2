// A figure that plays a pose for a few seconds and then holds it, since no panel animates without end.

import { useEffect, useState } from "react";
import { discipleSvg, type Look, type Pose } from "../art/disciple";
import { FPS } from "../art/loop";
import { prefersStillness } from "../bridge/stillness";
import { useOutfit } from "../keepsakes/useLoaded";
import { Art } from "../ui";

const TICKS = 4 * FPS;

interface Props {
  look: Look;
  pose: Pose;
  /** The pose to hold afterwards, if not the same. */
  rest?: Pose;
  size: number;
  className?: string;
}

/** Give it a new `key` to play it again. */
export function Acting({ look, pose, rest = pose, ...picture }: Props) {
  const [tick, setTick] = useState(0);
  useOutfit(look);
  useEffect(() => {
    if (tick >= TICKS || prefersStillness()) return;
    const timer = setTimeout(() => setTick(tick + 1), 1000 / FPS);
    return () => clearTimeout(timer);
  }, [tick]);
  return <Art svg={discipleSvg(look, tick < TICKS ? pose : rest, tick)} {...picture} />;
}
