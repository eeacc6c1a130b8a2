// The bridge as React hooks. Render only after `connect()` has resolved.
import { useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { flushSync } from "react-dom";
import type { Settings, ShellFrame, Surroundings } from "../generated/types";
import {
  frame,
  isDark,
  language,
  onFrame,
  onSettings,
  type ParamsOf,
  type ScreenName,
  settings,
  subscribe,
  surroundings,
  t,
  type ViewOf,
} from ".";

/**
 * Null until the first view. When only `params` change, the last view stays until the next arrives.
 *
 * A view is drawn, and its effects are run, as it arrives. So no click or key can come between, and act on the
 * last view or be undone by an effect.
 */
export function useView<S extends ScreenName>(screen: S, params: ParamsOf<S> = {}): ViewOf<S> | null {
  const [shown, setShown] = useState<{ screen: S; view: ViewOf<S> } | null>(null);
  const selection = JSON.stringify(params);
  useEffect(
    () =>
      subscribe(screen, JSON.parse(selection) as ParamsOf<S>, (view) =>
        flushSync(() => setShown({ screen, view })),
      ),
    [screen, selection],
  );
  return shown?.screen === screen ? shown.view : null;
}

export function useSettings(): Settings {
  return useSyncExternalStore(onSettings, settings);
}

export function useFrame(): ShellFrame {
  return useSyncExternalStore(onFrame, frame);
}

export function useDark(): boolean {
  return useSyncExternalStore(onSettings, isDark);
}

export function useSurroundings(): Surroundings {
  return useSyncExternalStore(onSettings, surroundings);
}

/** `t`, as a new function for each language so that memoised text is made again. */
export function useText(): typeof t {
  const shown = useSyncExternalStore(onSettings, language);
  // biome-ignore lint/correctness/useExhaustiveDependencies: `t` reads the language from the bridge
  return useMemo(() => (key, args) => t(key, args), [shown]);
}
