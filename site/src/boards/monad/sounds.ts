import type { LastMove } from "../../engine/generated/monad";
import type { Tone } from "../../platform/sound";
import { SWEEP_STEP_MS } from "./animation";

/** By rank, so that a chain of exchanges climbs a scale. */
const PITCHES = [330, 392, 440, 523, 659];
const MONAD_CHORD = [523, 784, 1047, 1319];

const slide = (delay: number): Tone => ({ wave: "noise", pitch: 3200, to: 1400, seconds: 0.09, delay, volume: 0.25 });

export const drawSounds = (draws: number): Tone[] =>
  Array.from({ length: Math.min(draws, 6) }, (_, index) => slide((index * SWEEP_STEP_MS) / 1000));

export function moveSounds({ action, paid, taken, monad }: LastMove): Tone[] {
  if (action === "draw") return drawSounds(1);
  if (action === "flip") return [0, 0.04, 0.08, 0.12, 0.16].map(slide);
  if (action === "pass") return [0, 0.13].map((delay) => ({ pitch: 170, to: 110, seconds: 0.08, delay, volume: 0.3 }));
  const pitches = monad ? MONAD_CHORD : taken.map((card) => PITCHES[Number(card?.[1] ?? 1) - 1] ?? 0);
  return [
    ...paid.slice(0, 4).map((_, index) => slide(0.05 * index)),
    ...pitches.map((pitch, index): Tone => ({ wave: "triangle", pitch, seconds: 0.3, delay: 0.22 + 0.08 * index })),
  ];
}
