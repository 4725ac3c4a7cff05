// A tune for each world, in bars of eight steps. `-` holds a note and `.` is a rest.

import type { Theme } from "../../engine/generated/quest";
import type { Tone } from "../../platform/sound";

export interface Tune {
  /** Seconds a step. */
  step: number;
  voice: Tone["wave"];
  melody: string;
  /** One a bar, by its bass note, with `m` for minor. */
  chords: string;
  /** For each step: the bass plays the chord's nth note, the harp likewise, and `x` is a tap. */
  bass: string;
  harp: string;
  taps: string;
}

/** The ending's. Its eight bars last as long as the scene. */
export const HOMECOMING: Tune = {
  step: 0.234,
  voice: "square",
  melody: `
    A4 - C5 E5 A5 - G5 E5   F5 - A5 F5 C5 - D5 E5   D5 - F5 A5 D6 - C6 A5   B5 - G5 - D5 E5 F5 G5
    A5 - B5 - C6 - D6 -     E6 - - C6 G5 - C6 E6    F6 - E6 - D6 - B5 -     C6 - - - - - . .`,
  chords: "A2m F2 D3m G2 G2 C3 G2 C3",
  bass: "0.2.0.2.",
  harp: "01232123",
  taps: "x...x.x.",
};

export const TUNES: Record<Theme, Tune> = {
  meadow: {
    step: 0.24,
    voice: "square",
    melody: `
      E5 - G5 E5 D5 C5 D5 -   B4 - D5 - G4 - . .      C5 - E5 C5 B4 A4 E5 -   F5 - E5 - C5 - . .
      E5 - G5 E5 A5 G5 E5 -   D5 - B4 D5 G5 - . .     A5 - F5 - C5 D5 E5 F5   D5 - - - . . . .
      A4 C5 F5 - E5 - C5 -    B4 D5 G5 - F5 - D5 -    G5 - E5 - B4 - E5 G5    A5 - - G5 E5 - . .
      F5 - A5 F5 E5 - C5 -    D5 - G5 D5 B4 - D5 -    C5 - - - . . . .        . . . . . . G4 C5`,
    chords: "C3 G2 A2m F2 C3 G2 F2 G2 F2 G2 E2m A2m F2 G2 C3 C3",
    bass: "0..2.02.",
    harp: ".1.2.1.3",
    taps: "..x...x.",
  },
  mine: {
    step: 0.33,
    voice: "triangle",
    melody: `
      A4 - - C5 E5 - - .      D5 - C5 - B4 - . .      A4 - - C5 F5 - E5 -     B4 - - - . . . .
      A4 - - C5 E5 - A5 -     G5 - E5 - C5 - . .      D5 - F5 - E5 - D5 -     E5 - - - . . . .
      . . F5 E5 D5 - A4 -     . . E5 D5 C5 - A4 -     . . C5 D5 F5 - A5 -     G#5 - - - E5 - . .
      . . . . . . . .         . . A5 . E5 . C5 .      . . . . B4 - G#4 -      A4 - - - . . . .`,
    chords: "A2m G2 F2 E2m A2m C3 D3m E2 D3m A2m F2 E2 F2 A2m E2 A2m",
    bass: "0.....2.",
    harp: "..2.3..1",
    taps: "....x...",
  },
  clockwork: {
    step: 0.21,
    voice: "square",
    melody: `
      D5 . A4 . D5 E5 F5 .    E5 . A4 . C#5 . E5 .    F5 . D5 . F5 G5 A5 .    G5 . E5 . C5 . . .
      A#4 . D5 . F5 . A#5 .   A5 . F5 . C5 . F5 .     G5 F5 E5 D5 A#4 . D5 .  C#5 . E5 . A4 . . .
      A#5 - A5 - G5 . D5 .    A5 - G5 - F5 . D5 .     G5 . E5 . C5 D5 E5 G5   F5 - - - A5 - . .
      G5 . A#5 . G5 . D5 .    F5 . A5 . F5 . D5 .     E5 . C#5 . A4 B4 C#5 E5 D5 - . . . . . .`,
    chords: "D3m A2 D3m C3 A#2 F2 G2m A2 G2m D3m C3 F2 G2m D3m A2 D3m",
    bass: "0.2.0.2.",
    harp: ".3.1.3.1",
    taps: "x.x.x.xx",
  },
  sky: {
    step: 0.29,
    voice: "sine",
    melody: `
      A5 - - - C6 - E6 -      D6 - - - B5 - G5 -      B5 - - - G5 - E5 -      A5 - - - - - . .
      A5 - C6 - F6 - E6 -     D6 - B5 - G5 - D6 -     E6 - - - C6 - G5 -      B5 - - - - - . .
      F5 - A5 - D6 - C6 -     B5 - G5 - E5 - G5 -     A5 - C6 - E6 - C6 -     D6 - - - . . B5 -
      C6 - - - A5 - E5 -      F5 - - - A5 - C6 -      B5 - - - D6 - B5 -      C6 - - - - - . .`,
    chords: "F2 G2 E2m A2m F2 G2 C3 E2m D3m E2m F2 G2 A2m F2 G2 C3",
    bass: "0...2...",
    harp: "01232123",
    taps: "........",
  },
};
