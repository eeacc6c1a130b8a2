// Turns a die from how it lies to how it should, frame by frame, and only while it moves.

import { useEffect, useRef, useState } from "react";
import { prefersStillness } from "../../../bridge/stillness";
import { about, between, compose, type Turn, type Vector } from "./turns";

export const TUMBLE_MS = 900;
export const TIP_MS = 200;

/** The rotation to draw. The die tips straight over to a new `goal`, or spins there if `rolls` has risen. */
export function useTumble(goal: Turn, rolls: number, speed: number): Turn {
  const [turn, setTurn] = useState(goal);
  const last = useRef({ turn, rolls: 0 });
  useEffect(() => {
    const from = last.current.turn;
    const spins = rolls > last.current.rolls ? 2 : 0;
    last.current.rolls = rolls;
    if (from === goal && !spins) return;
    const duration = prefersStillness() ? 0 : (spins ? TUMBLE_MS : TIP_MS) / speed;
    const axis: Vector = [-1, Math.random() * 2 - 1, Math.random() - 0.5];
    const start = performance.now();
    let frame = 0;
    const step = () => {
      const time = duration && (performance.now() - start) / duration;
      const moving = duration > 0 && time < 1;
      const share = 1 - (1 - time) ** 2;
      last.current.turn = moving
        ? compose(between(from, goal, share), about(axis, spins * 2 * Math.PI * share))
        : goal;
      setTurn(last.current.turn);
      if (moving) frame = requestAnimationFrame(step);
    };
    step();
    return () => cancelAnimationFrame(frame);
  }, [goal, rolls, speed]);
  return turn;
}
