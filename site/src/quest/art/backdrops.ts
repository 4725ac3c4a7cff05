// The distance behind each world: a sky, and layers that pass the slower the further away they are.

import type { Theme } from "../../engine/generated/quest";
import { dither, hash, noise } from "./noise";
import { contextOf, cycle, glow, memoize, mix, type Picture, paint, type Rgb, type Shader, wrap } from "./pixels";

export interface Layer {
  /** More than one make an animation. Each repeats sideways. */
  frames: Picture[];
  /** The part of the camera's speed at which it passes. */
  speed: number;
  /** Its middle as a part of the view's height. Without this it repeats downwards too. */
  height?: number;
  /** What goes on below or above it. */
  below?: Rgb;
  above?: Rgb;
  /** PixelIcon a tick. */
  wind?: number;
}

export interface Backdrop {
  sky: Rgb[];
  layers: Layer[];
  /** What floats in the air, and its speed in pixels a tick. */
  dust: { colours: Rgb[]; dx: number; dy: number };
}

const WIDE = 384;

const waves = memoize((length: number) =>
  memoize((seed: number) => Array.from({ length: WIDE }, (_, x) => noise(x / length, 0, seed, WIDE / length))),
);

/** Smooth along x and repeating with the layer. */
function wave(x: number, length: number, seed: number): number {
  return cycle(waves(length)(seed), x);
}

/** Math.hypot is many times slower, and this is asked for every pixel. */
function span(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** The distance along x in a layer that repeats. */
function apart(x: number, from: number): number {
  return wrap(x - from + WIDE / 2, WIDE) - WIDE / 2;
}

function still(height: number, shader: Shader): Picture[] {
  return [paint(WIDE, height, shader)];
}

/** A row of round crowns, as of trees or of a bank of cloud, lit from the upper left. */
function crowns(spacing: number, top: number, rise: number, light: Rgb, body: Rgb, seed: number): Shader {
  return (x, y) => {
    let colour = y > top + rise + spacing ? body : undefined;
    for (let index = Math.floor(x / spacing) - 1, last = index + 2; index <= last; index++) {
      const middle = (index + 0.5) * spacing;
      const radius = spacing * (0.62 + 0.4 * hash(wrap(index, WIDE / spacing), 1, seed));
      const down = y - top - spacing - wave(middle, 48, seed) * rise;
      if (span(x - middle, Math.min(down, 0)) > radius) continue;
      const lit = down < 0 && span(x - middle - 1, down - 2.5) + dither(x, y) * 1.5 > radius + 0.5;
      colour = lit ? light : body;
    }
    return colour;
  };
}

// Where along a cloud each is, and its radius.
const PUFFS = [
  [-24, 8],
  [-11, 13],
  [5, 17],
  [20, 10],
] as const;

function clouds(light: Rgb, shadow: Rgb, seed: number): Shader {
  return (x, y) => {
    const index = Math.floor(x / 96);
    const base = 22 + Math.floor(hash(index, 0, seed) * 44);
    const size = 0.6 + hash(index, 1, seed) * 0.5;
    const across = (x - index * 96 - 48) / size;
    if (y > base || !PUFFS.some(([at, radius]) => span(across - at, (y - base) / size + 2) < radius)) return undefined;
    return base - y < 2 + wave(x, 8, seed) * 4 ? shadow : light;
  };
}

function mountains(x: number, y: number): Rgb | undefined {
  let colour: Rgb | undefined;
  for (let peak = 0; peak < 7; peak++) {
    const across = apart(x, peak * 165 + hash(peak, 0, 3) * 30);
    if (Math.abs(across) * 0.8 > y) continue;
    const top = 4 + hash(peak, 1, 3) * 34;
    if (y < top + Math.abs(across) * 0.8 + wave(x, 6, peak) * 4) continue;
    const lit = across < (noise(y / 5, peak, 2) - 0.5) * 12 + (y - top) * 0.2;
    const snow = y < 26 + wave(x, 4, 9) * 9;
    const face = snow ? (lit ? 0xf2f9ff : 0xc5dcf5) : lit ? 0x9cc0e6 : 0x86abdb;
    colour = mix(face, 0xb4dcea, Math.min(4, Math.max(0, Math.floor((y - 48) / 8 + dither(x, y)))) / 4);
  }
  return colour;
}

function hills(x: number, y: number): Rgb | undefined {
  const ridge = (at: number) => 16 + wave(at, 64, 5) * 26;
  if (y > ridge(x)) return y < ridge(x) + 2 + dither(x, y) * 5 ? 0xa6dcb4 : 0x8accae;
  const tree = Math.floor(x / 8);
  const down = y - ridge(tree * 8 + 4) + 7 + hash(tree, 0, 2) * 8;
  const grows = wave(tree * 8, 32, 8) > 0.45 && Math.abs(x - tree * 8 - 4) < down * 0.3 + wrap(down, 3) * 0.3;
  return grows && down > 0 ? 0x74bba8 : undefined;
}

function meadow(): Backdrop {
  return {
    sky: [0x58aef0, 0x8fd0f7, 0xd9f3f2],
    layers: [
      { frames: still(70, clouds(0xffffff, 0xd3e9fb, 4)), speed: 0.05, height: 0.17, wind: 0.03 },
      { frames: still(90, mountains), speed: 0.1, height: 0.44, below: 0xb4dcea },
      { frames: still(56, hills), speed: 0.22, height: 0.57, below: 0x8accae },
      { frames: still(48, crowns(12, 2, 22, 0x7cc496, 0x5fae8f, 6)), speed: 0.38, height: 0.69, below: 0x5fae8f },
      { frames: still(56, crowns(16, 2, 22, 0x58a57f, 0x458f7b, 7)), speed: 0.55, height: 0.86, below: 0x458f7b },
    ],
    dust: { colours: [0xffffff, 0xfff2a8, 0xffd1e6], dx: -0.2, dy: 0.07 },
  };
}

function cavern(body: Rgb, rim: Rgb, level: number, seed: number): Shader {
  const density = (x: number, y: number) =>
    noise(x / 48, y / 64, seed, 8, 3) * 0.72 +
    noise(x / 8, y / 48, seed + 1, 48, 4) * 0.2 +
    noise(x / 4, y / 6, seed, 96, 32) * 0.08;
  return (x, y) => {
    if (density(x, y) < level) return undefined;
    if (hash(x, y, seed) < 0.0015) return 0x3f8fa0;
    return density(x - 2, y - 2) < level ? rim : body;
  };
}

function pitProps(): Picture {
  const picture = paint(WIDE, 192, (x, y) => {
    const [across, down] = [x % 128, wrap(y + Math.floor(x / 128) * 64, 192) % 96];
    const post = across < 66 ? across % 60 : 99;
    if (across < 70 && down < 5) return down === 0 ? 0x4d3440 : 0x3a2838;
    if (post < 5) return post === 0 ? 0x4d3440 : hash(x, y >> 3) < 0.2 ? 0x2e2033 : 0x3a2838;
    const brace = Math.min(across, 64 - across) + down;
    if (across < 64 && brace > 17 && brace < 22) return 0x2e2033;
    if (across === 32 && down < 16) return 0x4d3440;
    if (Math.abs(across - 32) > 2 || down < 16 || down > 21) return undefined;
    return down === 16 || down === 21 || Math.abs(across - 32) === 2 ? 0x3a2838 : 0xb5794a;
  });
  const context = contextOf(picture);
  for (let bay = 0; bay < 3; bay++) {
    for (let y = 19 - bay * 64; y < 230; y += 96) context.drawImage(glow(0xb56a3f), bay * 128, y - 32, 64, 64);
  }
  return picture;
}

function mine(): Backdrop {
  return {
    sky: [0x27294f, 0x2b3a5e, 0x25405c],
    layers: [
      { frames: still(192, cavern(0x232647, 0x2d3659, 0.46, 3)), speed: 0.15 },
      { frames: still(192, cavern(0x1d1c39, 0x2a2a4d, 0.55, 11)), speed: 0.3 },
      { frames: [pitProps()], speed: 0.5 },
    ],
    dust: { colours: [0xffc873, 0x7df5dc, 0x8f83b3], dx: 0.04, dy: 0.05 },
  };
}

function hall(x: number, y: number): Rgb | undefined {
  const across = Math.abs((x % 96) - 47.5);
  const arch = span(across, Math.min(0, y - 44));
  if (y < 112 && arch < 17) return across < 1 || y % 22 === 0 || Math.abs(arch - 9) < 0.5 ? 0x17363f : undefined;
  if (y < 116 && arch < 20) return 0x21474f;
  return y % 8 === 0 || (x + (y & 8)) % 16 === 0 ? 0x15303a : 0x193943;
}

// x, y, radius and teeth. Neighbours turn opposite ways.
const GEARS = [
  [60, 60, 38, 16],
  [112, 94, 22, 10],
  [94, 128, 14, 7],
  [250, 134, 44, 18],
  [296, 84, 22, 10],
  [330, 70, 13, 6],
] as const;
const GEAR_FRAMES = 8;

function gears(frame: number): Picture {
  const picture = paint(WIDE, 192, () => undefined);
  GEARS.forEach(([middleX, middleY, radius, teeth], index) => {
    const reach = radius + 4;
    const wheel = paint(2 * reach, 2 * reach, (x, y) => {
      const distance = span(x - reach + 0.5, y - reach + 0.5);
      const turns = Math.atan2(y - reach + 0.5, x - reach + 0.5) / (2 * Math.PI);
      const tooth = wrap(turns * teeth + ((index % 2 ? -1 : 1) * frame) / GEAR_FRAMES, 1);
      if (distance > radius + (tooth < 0.5 ? 3 : -2) || distance < radius * 0.1) return undefined;
      if (distance > radius * 0.34 && distance < radius * 0.66 && tooth > 0.4) return undefined;
      return Math.abs(distance - radius * 0.76) < 0.6 || distance < radius * 0.22 ? 0x38666a : 0x2a5259;
    });
    contextOf(picture).drawImage(wheel, middleX - reach, middleY - reach);
  });
  return picture;
}

function pipes(x: number, y: number): Rgb | undefined {
  const pipe = (across: number, along: number) => {
    const flange = along % 64 < 3;
    if (across < (flange ? -1 : 0) || across > (flange ? 6 : 5)) return undefined;
    return across === 1 || flange ? 0x22444d : 0x10252f;
  };
  const chain = x % 192 === 120 ? y % 4 < 2 : Math.abs((x % 192) - 120) === 1 && y % 4 > 1;
  return pipe((x % 192) - 8, y) ?? pipe((x % 384) - 217, y + 20) ?? (chain ? 0x10252f : undefined);
}

function clockwork(): Backdrop {
  return {
    sky: [0x2f6068, 0x4d7a70, 0x7d8a68],
    layers: [
      { frames: still(160, hall), speed: 0.12 },
      { frames: Array.from({ length: GEAR_FRAMES }, (_, frame) => gears(frame)), speed: 0.3 },
      { frames: still(192, pipes), speed: 0.55 },
    ],
    dust: { colours: [0xffd27a, 0xe3ad4a], dx: 0.03, dy: -0.14 },
  };
}

function heavens(x: number, y: number): Rgb | undefined {
  const [across, down] = [x - 150, y - 62];
  const ring = span(across / 40, (down + across * 0.25) / 7);
  const inDisc = span(across, down) < 21;
  if (ring > 0.8 && ring < 1 && (!inDisc || down + across * 0.25 > 0)) return 0xb891c9;
  if (inDisc) return span(across + 7, down + 6) + dither(x, y) * 5 > 24 ? 0x7559ab : 0xa07cc2;
  return hash(x, y, 12) < 0.005 * (1 - y / 130) ? (hash(x, y, 1) < 0.3 ? 0xffffff : 0xb3a3ec) : undefined;
}

/** Every other island hangs upside down, with its temple under it. */
function islands(x: number, y: number): Rgb | undefined {
  const index = Math.floor(x / 96);
  const across = (x % 96) - 48;
  const half = 14 + hash(index, 0, 5) * 16;
  const down = (y - 36 - Math.floor(hash(index, 1, 6) * 48)) * (index % 2 ? -1 : 1);
  if (Math.abs(across) > half) return undefined;
  if (down >= 0) {
    if (down > (half - Math.abs(across)) * (0.7 + wave(x, 3, 2) * 0.5) + 2) return undefined;
    return down < 2 ? 0x9277c2 : across + wave(y, 4, 1) * 8 < 0 ? 0x7259a8 : 0x644d9c;
  }
  const roof = down < -9 && down > -16 + Math.abs(across) * 0.5;
  return Math.abs(across) < 10 && (roof || (down >= -9 && wrap(across + 8, 5) < 2)) ? 0x8369b5 : undefined;
}

function sky(): Backdrop {
  const overhead = crowns(16, 2, 18, 0x463890, 0x322872, 4);
  return {
    sky: [0x211b5c, 0x4a3a96, 0x8a62b5, 0xf7b29b],
    layers: [
      { frames: still(130, heavens), speed: 0.02, height: 0.32 },
      { frames: still(120, islands), speed: 0.14, height: 0.5 },
      { frames: still(40, (x, y) => overhead(x, 39 - y)), speed: 0.25, height: 0.02, above: 0x322872, wind: -0.04 },
      {
        frames: still(44, crowns(12, 2, 20, 0xffd9bd, 0xcf9cc0, 9)),
        speed: 0.25,
        height: 0.82,
        below: 0xcf9cc0,
        wind: 0.03,
      },
      {
        frames: still(56, crowns(24, 2, 20, 0xdbb0d2, 0x9d7bbb, 2)),
        speed: 0.45,
        height: 0.98,
        below: 0x9d7bbb,
        wind: 0.07,
      },
    ],
    dust: { colours: [0xffffff, 0xb5fff0, 0xffd9ec], dx: 0.1, dy: -0.12 },
  };
}

export const backdropOf = memoize((theme: Theme) => ({ meadow, mine, clockwork, sky })[theme]());
