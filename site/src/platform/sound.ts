// Synthesised sound. Browsers allow it only after a tap or a key; until then it is left out, and nothing waits.

import { muted } from "./settings";

export interface Tone {
  /** In hertz; the tone slides to `to` if that is given. */
  pitch: number;
  to?: number;
  seconds: number;
  delay?: number;
  volume?: number;
  wave?: OscillatorType | "noise";
}

let audio: AudioContext | undefined;

for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (muted.value || !("AudioContext" in window)) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  });
}

export function sound(...tones: readonly Tone[]): void {
  if (muted.peek() || audio?.state !== "running") return;
  for (const tone of tones) start(audio, tone);
}

const notes = (pitches: number[], gap: number, seconds: number): Tone[] =>
  pitches.map((pitch, index) => ({ pitch, seconds, delay: index * gap, wave: "triangle" }));

export const YOUR_TURN = notes([660, 880], 0.07, 0.12).map((tone) => ({ ...tone, volume: 0.06 }));
export const WON = notes([523, 659, 784, 1047], 0.11, 0.35);
export const LOST = notes([392, 330, 262], 0.16, 0.35);

function start(context: AudioContext, { pitch, to, seconds, delay = 0, volume = 0.12, wave = "sine" }: Tone): void {
  const begin = context.currentTime + delay;
  const gain = new GainNode(context, { gain: 0 });
  gain.gain.setValueAtTime(0, begin).linearRampToValueAtTime(volume, begin + 0.005);
  gain.gain.exponentialRampToValueAtTime(0.0001, begin + seconds);
  const voice =
    wave === "noise"
      ? new BiquadFilterNode(context, { type: "bandpass" })
      : new OscillatorNode(context, { type: wave });
  voice.frequency.setValueAtTime(pitch, begin).exponentialRampToValueAtTime(to ?? pitch, begin + seconds);
  const source = voice instanceof OscillatorNode ? voice : noise(context, voice);
  voice.connect(gain).connect(context.destination);
  source.start(begin);
  source.stop(begin + seconds);
}

let hiss: AudioBuffer | undefined;

function noise(context: AudioContext, filter: AudioNode): AudioBufferSourceNode {
  if (!hiss) {
    hiss = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(context, { buffer: hiss, loop: true });
  source.connect(filter);
  return source;
}
