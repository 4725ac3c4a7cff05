// Plays a tune for as long as it is asked to every frame, so that it stops by itself with the game.

import { sound } from "../../platform/sound";
import { cycle } from "../art/pixels";
import { pitchOf } from "./pitch";
import type { Tune } from "./tunes";

const BAR = 8;
const AHEAD_SECONDS = 0.2;

export class Music {
  private readonly melody: string[];
  private readonly chords: string[];
  private position = 0;
  private due = 0;

  constructor(private readonly tune: Tune) {
    this.melody = tune.melody.trim().split(/\s+/);
    this.chords = tune.chords.split(" ");
  }

  keepPlaying(): void {
    const now = performance.now() / 1000;
    this.due = Math.max(this.due, now);
    for (; this.due < now + AHEAD_SECONDS; this.due += this.tune.step) this.playStep(this.position++, this.due - now);
  }

  private playStep(position: number, delay: number): void {
    const { step, voice, bass, harp, taps } = this.tune;
    const chord = cycle(this.chords, position / BAR);
    const semitones = [0, chord.endsWith("m") ? 3 : 4, 7, 12];
    const accompany = (pattern: string, octave: number, seconds: number, volume: number) => {
      const degree = semitones[Number(pattern[position % BAR])];
      if (degree === undefined) return;
      const pitch = pitchOf(chord.replace("m", "")) * 2 ** (octave + degree / 12);
      sound({ wave: "triangle", pitch, seconds, volume, delay });
    };
    accompany(bass, 0, step * 5, 0.08);
    accompany(harp, 2, step * 4, 0.02);
    if (taps[position % BAR] === "x") sound({ wave: "noise", pitch: 6000, seconds: 0.06, volume: 0.02, delay });

    const name = cycle(this.melody, position);
    // Every third time round the melody rests, so that it does not wear on someone who is thinking.
    if (name === "-" || name === "." || Math.floor(position / this.melody.length) % 3 === 2) return;
    let steps = 1;
    while (cycle(this.melody, position + steps) === "-") steps++;
    const note = {
      wave: voice,
      pitch: pitchOf(name),
      seconds: step * (steps * 2 + 1),
      volume: voice === "square" ? 0.014 : 0.045,
    };
    sound({ ...note, delay }, { ...note, delay: delay + step * 1.5, volume: note.volume / 4 });
  }
}
