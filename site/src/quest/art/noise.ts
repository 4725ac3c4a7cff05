// Repeatable irregularity: the same place always looks the same.

import { clamp, cycle, type Rgb, wrap } from "./pixels";

/** From 0 up to 1. */
export function hash(x: number, y = 0, seed = 0): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 71, 0x165667b1) ^ Math.imul(seed + 13, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Smooth, from 0 to 1, with features one unit apart. It repeats after `across` and `down` units. */
export function noise(x: number, y: number, seed: number, across = 4096, down = 4096): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const corner = (dx: number, dy: number) => hash(wrap(left + dx, across), wrap(top + dy, down), seed);
  const blend = (from: number, to: number, part: number) => from + (to - from) * part * part * (3 - 2 * part);
  return blend(blend(corner(0, 0), corner(1, 0), x - left), blend(corner(0, 1), corner(1, 1), x - left), y - top);
}

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** An ordered-dither threshold, between 0 and 1. */
export function dither(x: number, y: number): number {
  return (cycle(BAYER, (y & 3) * 4 + (x & 3)) + 0.5) / 16;
}

export function shade(ramp: readonly Rgb[], step: number): Rgb {
  return cycle(ramp, clamp(step, 0, ramp.length - 1));
}

export interface Stone {
  /** Its middle. */
  x: number;
  y: number;
  /** How far the pixel is from the gap to the next stone. */
  inset: number;
  random: number;
}

/** The stone that a pixel lies in, in a dry wall of stones about this large. */
export function stoneAt(x: number, y: number, width: number, height: number): Stone {
  const stone = { x, y, inset: 0, random: 0 };
  let nearest = Infinity;
  let second = Infinity;
  for (let row = Math.floor(y / height) - 1, lastRow = row + 2; row <= lastRow; row++) {
    for (let column = Math.floor(x / width) - 1, last = column + 2; column <= last; column++) {
      const middleX = (column + 0.15 + 0.7 * hash(column, row, 1)) * width;
      const middleY = (row + 0.15 + 0.7 * hash(column, row, 2)) * height;
      const distance = Math.sqrt((((x - middleX) * height) / width) ** 2 + (y - middleY) ** 2);
      second = Math.min(second, Math.max(distance, nearest));
      if (distance >= nearest) continue;
      nearest = distance;
      stone.x = middleX;
      stone.y = middleY;
      stone.random = hash(column, row, 3);
    }
  }
  stone.inset = second - nearest;
  return stone;
}
