// Runs a show, which is the animation of a draw. The core decides the result first, and every window's
// updates are held back until the animation ends.

import { useLayoutEffect, useRef, useState } from "react";
import { type ParamsOf, type ScreenName, subscribe, suspense, type ViewOf } from "../bridge";
import { useView } from "../bridge/react";
import { prefersStillness } from "../bridge/stillness";
import type { Command } from "../generated/types";
import { runCommand } from "../ui/runCommand";
import { play, type SoundName } from "../ui/sound";

/** Plays a sound and waits. It does neither once the show is skipped. */
export type Beat = (ms: number, sound?: SoundName, pitch?: number) => Promise<void>;

export interface Show {
  playing: boolean;
  /** True if the last show was skipped, in which case its result appears without animation too. */
  skipped: boolean;
  skip: () => void;
}

const BY_RARITY: SoundName[][] = [["coin"], ["chime", "coin"], ["fanfare", "chime"], ["jackpot", "gong"]];

export function celebrate(rarity: number): void {
  for (const sound of BY_RARITY[rarity] ?? []) play(sound);
}

function peek<S extends ScreenName>(screen: S, params: ParamsOf<S>): Promise<ViewOf<S>> {
  return new Promise((resolve) => {
    const stop = subscribe(screen, params, (view) => {
      stop();
      resolve(view);
    });
  });
}

/**
 * `runShow` sends a command and plays a script, during which `view` does not change. The script is given the
 * view after the command, and returns a function to call once that view is shown.
 */
export function useShow<S extends ScreenName>(screen: S, params: ParamsOf<S> = {}) {
  type Script = (after: ViewOf<S>, beat: Beat) => Promise<() => void>;
  const live = useView(screen, params);
  const [state, setState] = useState({ playing: false, skipped: false });
  const [ending, setEnding] = useState<{ over: unknown; view: ViewOf<S> } | null>(null);
  const now = useRef({ live, playing: false, skipped: false, wake: () => {} }).current;
  now.live = live;

  const [skip] = useState(() => () => {
    if (!now.playing) return;
    now.skipped = true;
    setState({ playing: true, skipped: true });
    now.wake();
  });
  useLayoutEffect(() => {
    const onEscape = (event: KeyboardEvent) => {
      if (event.key !== "Escape" || !now.playing) return;
      event.preventDefault();
      skip();
    };
    // Any click skips, since it may open something that shows the result. In the arena it does nothing else:
    // the show is over before the click reaches its button, which would then draw again.
    const onClick = (event: MouseEvent) => {
      if (now.playing && (event.target as Element).closest("[aria-busy=true]")) event.stopPropagation();
      skip();
    };
    document.addEventListener("keydown", onEscape);
    document.addEventListener("click", onClick, true);
    document.addEventListener("visibilitychange", skip);
    return () => {
      document.removeEventListener("keydown", onEscape);
      document.removeEventListener("click", onClick, true);
      document.removeEventListener("visibilitychange", skip);
      skip();
    };
  }, [now, skip]);

  const beat: Beat = async (ms, sound, pitch) => {
    if (now.skipped) return;
    if (sound) play(sound, pitch);
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, ms);
      now.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  };

  async function runShow(command: Command, script: Script, paramsAfter = params): Promise<void> {
    if (now.playing) return;
    now.playing = true;
    now.skipped = prefersStillness();
    setState({ playing: true, skipped: now.skipped });
    suspense(true);
    try {
      if (!(await runCommand(command))) return;
      const view = await peek(screen, paramsAfter);
      const end = await script(view, beat);
      setEnding({ over: now.live, view });
      end();
    } finally {
      now.playing = false;
      setState({ playing: false, skipped: now.skipped });
      suspense(false);
    }
  }

  const show: Show = { ...state, skip };
  return { view: ending && ending.over === live ? ending.view : live, show, runShow };
}
