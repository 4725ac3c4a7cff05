// The sound of each event.

import type { TickEventKind } from "../../engine/generated/quest";
import { sound, type Tone } from "../../platform/sound";
import { pitchOf } from "./pitch";

/** A tone dies away so steeply that about half of it is heard. */
const TAIL = 2;

function run(wave: Tone["wave"], names: string, step: number, heard: number, volume: number): Tone[] {
  return names
    .split(" ")
    .map((name, index) => ({ wave, pitch: pitchOf(name), delay: index * step, seconds: heard * TAIL, volume }));
}

function glide(wave: Tone["wave"], pitch: number, heardTo: number, heard: number, volume: number): Tone {
  return { wave, pitch, to: pitch * (heardTo / pitch) ** TAIL, seconds: heard * TAIL, volume };
}

const EFFECTS: Record<TickEventKind | "tick" | "medal" | "shatter", Tone[]> = {
  jump: [glide("square", 260, 560, 0.11, 0.045)],
  land: [glide("noise", 500, 180, 0.06, 0.16)],
  spring: [glide("triangle", 170, 980, 0.26, 0.22), glide("square", 340, 1300, 0.18, 0.025)],
  stomp: [glide("square", 520, 140, 0.08, 0.07), { ...glide("triangle", 300, 760, 0.12, 0.18), delay: 0.05 }],
  gem: [...run("square", "E6 G6 C7", 0.05, 0.09, 0.035), ...run("sine", "C6 E6 G6 E7", 0.05, 0.35, 0.08)],
  checkpoint: run("triangle", "G4 C5 E5 G5", 0.07, 0.24, 0.16),
  portal: [...run("square", "C5 E5 G5 C6 G5 C6 E6", 0.085, 0.2, 0.05), ...run("triangle", "C3 G3 C4", 0.255, 0.6, 0.2)],
  fail: [glide("square", 480, 70, 0.26, 0.07), glide("noise", 1800, 200, 0.2, 0.2)],
  return: [glide("sine", 300, 820, 0.12, 0.1)],
  switch: [glide("noise", 3000, 2000, 0.03, 0.2), ...run("square", "A4 E5", 0.05, 0.06, 0.05)],
  timer: run("square", "A5 A5 E6", 0.05, 0.04, 0.04),
  tick: [glide("sine", 1500, 1300, 0.035, 0.09)],
  on: [glide("sawtooth", 90, 200, 0.2, 0.07)],
  off: [glide("sawtooth", 180, 70, 0.2, 0.07)],
  push: [glide("noise", 260, 340, 0.1, 0.22)],
  thud: [glide("sine", 130, 45, 0.14, 0.3), glide("noise", 300, 120, 0.08, 0.2)],
  shake: [glide("noise", 900, 600, 0.14, 0.09)],
  crumble: [glide("noise", 700, 130, 0.25, 0.18)],
  regrow: [glide("sine", 330, 440, 0.06, 0.04)],
  flip: [glide("sine", 220, 1100, 0.24, 0.12), glide("triangle", 880, 220, 0.24, 0.1)],
  secret: run("sine", "D5 F#5 A5 C#6 E6 A6", 0.075, 0.45, 0.1),
  medal: [...run("square", "G5 C6 E6 G6", 0.09, 0.12, 0.04), ...run("sine", "E6 G6 C7 E7", 0.09, 0.5, 0.07)],
  shatter: [glide("noise", 5000, 600, 0.3, 0.25), ...run("sine", "E7 B6 G6 E6 B5 G5 E5", 0.07, 0.3, 0.08)],
  shot: [glide("noise", 1600, 500, 0.07, 0.1)],
};

/** `nearness` is from 1 beside the player down to 0 out of earshot. */
export function playEffect(kind: keyof typeof EFFECTS, nearness = 1): void {
  if (nearness < 0.05) return;
  sound(...EFFECTS[kind].map(({ volume = 0, ...tone }) => ({ ...tone, volume: volume * nearness })));
}
