// Making small pictures one pixel at a time.

import { canvasResets, offscreenCanvas } from "../../boards/kit/canvasResets";
import { QUEST_TILE } from "../../engine/generated/constants";

export type Picture = HTMLCanvasElement;
export type Context2D = CanvasRenderingContext2D;
/** 0xRRGGBB. */
export type Rgb = number;
export type ColourKey = Readonly<Record<string, Rgb>>;
/** The colour of a pixel, or nothing where it is clear. */
export type Shader = (x: number, y: number) => Rgb | undefined;

export const TILE = QUEST_TILE;
export const OUTLINE: Rgb = 0x1d1530;

/** A letter for each colour that sprites are drawn in. A capital is the darker shade. */
export const DEFAULT_COLOURS: ColourKey = {
  k: OUTLINE,
  w: 0xfffaf0,
  W: 0xe6cdb5,
  o: 0xff8f35,
  O: 0xd4571f,
  y: 0xffe066,
  Y: 0xe0a230,
  r: 0xf5484f,
  R: 0xa82446,
  g: 0x8fdc4f,
  G: 0x3c9a4a,
  t: 0x35dcc5,
  T: 0x14908f,
  v: 0xb083f5,
  V: 0x6c45b8,
  p: 0xff9ed2,
  P: 0xe8489f,
  s: 0xc3cbdf,
  S: 0x79819f,
  d: 0x474a68,
  n: 0xd09a5b,
  N: 0x93603a,
  b: 0x57352c,
};

export function css(colour: Rgb): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

export function mix(from: Rgb, to: Rgb, part: number): Rgb {
  const channel = (shift: number) => Math.round(((from >> shift) & 255) * (1 - part) + ((to >> shift) & 255) * part);
  return (channel(16) << 16) | (channel(8) << 8) | channel(0);
}

export function contextOf(picture: Picture, opaque = false): Context2D {
  const context = picture.getContext("2d", { alpha: !opaque });
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  return context;
}

export function paint(width: number, height: number, shader: Shader): Picture {
  const picture = offscreenCanvas(width, height);
  const image = new ImageData(width, height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const colour = shader(x, y);
      if (colour === undefined) continue;
      image.data[at] = colour >> 16;
      image.data[at + 1] = (colour >> 8) & 255;
      image.data[at + 2] = colour & 255;
      image.data[at + 3] = 255;
    }
  }
  contextOf(picture).putImageData(image, 0, 0);
  return picture;
}

/** Rows of ink letters, apart by white space, with `.` for clear. */
export function bitmap(text: string, colourKey: ColourKey = {}): Picture {
  const { width, height, shader } = read(text, colourKey);
  return paint(width, height, shader);
}

/** A bitmap with a dark line around it, so one pixel larger on each side. */
export function sprite(text: string, colourKey: ColourKey = {}, line: Rgb | null = OUTLINE): Picture {
  const { width, height, shader } = read(text, colourKey);
  return paint(width + 2, height + 2, (x, y) => {
    const beside = shader(x - 2, y - 1) ?? shader(x, y - 1) ?? shader(x - 1, y - 2) ?? shader(x - 1, y);
    return shader(x - 1, y - 1) ?? (beside === undefined || line === null ? undefined : line);
  });
}

function read(text: string, colourKey: ColourKey): { width: number; height: number; shader: Shader } {
  const rows = text.trim().split(/\s+/);
  const shader: Shader = (x, y) => {
    const letter = rows[y]?.[x] ?? ".";
    return colourKey[letter] ?? DEFAULT_COLOURS[letter];
  };
  return { width: Math.max(...rows.map((row) => row.length)), height: rows.length, shader };
}

/** The frames of an animation drawn side by side, as the text of each. */
export function strip(text: string): string[] {
  const lines = text
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/ +/));
  return cycle(lines, 0).map((_, frame) => lines.map((line) => line[frame]).join(" "));
}

/** The item at this place in a list that repeats for ever. */
export function cycle<Item>(items: readonly Item[], place: number): Item {
  return items[wrap(Math.floor(place), items.length)] as Item;
}

export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Makes each picture once, when it is first wanted, and again after a GPU reset has blanked it. */
export function memoize<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  let resets = 0;
  return (key) => {
    if (resets !== canvasResets.peek()) made.clear();
    resets = canvasResets.peek();
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}

/** A soft round light. */
export const glow = memoize((colour: Rgb): Picture => {
  const picture = paint(32, 32, () => undefined);
  const context = contextOf(picture);
  context.globalAlpha = 0.09;
  for (const radius of [16, 12.5, 9, 6]) {
    const disc = paint(32, 32, (x, y) => (Math.hypot(x - 15.5, y - 15.5) < radius ? colour : undefined));
    context.drawImage(disc, 0, 0);
  }
  return picture;
});
