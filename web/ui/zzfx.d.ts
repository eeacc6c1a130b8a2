// The part of zzfx that is used here. It ships no types.
declare module "zzfx" {
  export const ZZFX: {
    volume: number;
    sampleRate: number;
    audioContext: AudioContext;
    buildSamples(...parameters: number[]): number[];
    playSamples(channels: number[][], volumeScale?: number, rate?: number): AudioBufferSourceNode;
  };
}
