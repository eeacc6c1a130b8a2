// Plays a sound. A page holds an audio context only from one sound until shortly after the last.

import { focusing, settings } from "../bridge";
import { LOUDEST, SOUNDS, type SoundName } from "./sounds";

export type { SoundName };

const CLOSE_AFTER_MS = 4000;

const samples = new Map<SoundName, number[]>();
let closing: ReturnType<typeof setTimeout> | undefined;
let closed = false;

/** A `pitch` of 2 is an octave up. */
export function play(name: SoundName, pitch = 1): void {
  const { volume } = settings();
  // A machine with no sound device plays on in silence.
  if (volume > 0 && !document.hidden && !focusing()) sound(name, pitch, volume / 100).catch(console.warn);
}

async function sound(name: SoundName, pitch: number, share: number): Promise<void> {
  // Importing zzfx opens the first audio context, so that waits until now.
  const { ZZFX } = await import("zzfx");
  if (closed) ZZFX.audioContext = new AudioContext();
  closed = false;
  clearTimeout(closing);
  closing = setTimeout(() => {
    closed = true;
    samples.clear();
    void ZZFX.audioContext.close();
  }, CLOSE_AFTER_MS);
  void ZZFX.audioContext.resume();
  const wave = samples.get(name) ?? ZZFX.buildSamples(...SOUNDS[name]);
  samples.set(name, wave);
  // Squared, since the ear hears ratios.
  ZZFX.playSamples([wave], LOUDEST * share ** 2, pitch);
}
