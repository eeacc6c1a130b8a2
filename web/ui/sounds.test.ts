import { expect, test, vi } from "vitest";
import { LOUDEST, SOUNDS, type SoundName } from "./sounds";

vi.stubGlobal("AudioContext", class {});
const { ZZFX } = await import("zzfx");

/** As it leaves the page at full volume. */
function measure(name: SoundName) {
  const wave = ZZFX.buildSamples(...SOUNDS[name]).map((sample) => sample * ZZFX.volume * LOUDEST);
  const power = (values: number[]) => values.reduce((sum, value) => sum + value ** 2, 0);
  const slopes = wave.map((sample, index) => sample - (wave[index - 1] ?? 0));
  return {
    seconds: wave.length / ZZFX.sampleRate,
    peak: wave.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
    /** The root mean square of its frequencies, which is the pitch of a pure tone. */
    hertz: (Math.sqrt(power(slopes) / power(wave)) * ZZFX.sampleRate) / (2 * Math.PI),
    ends: Math.max(Math.abs(wave[0] ?? 1), Math.abs(wave.at(-1) ?? 1)),
  };
}

test.each(Object.keys(SOUNDS) as SoundName[])(
  "%s is short, unclipped, not shrill and has no click",
  (name) => {
    const { seconds, peak, hertz, ends } = measure(name);
    expect(seconds).toBeLessThan(2);
    // Reveals play two at once.
    expect(peak).toBeLessThan(0.5);
    expect(peak).toBeGreaterThan(0.1);
    expect(hertz).toBeLessThan(3000);
    expect(ends).toBeLessThan(0.01);
  },
);
