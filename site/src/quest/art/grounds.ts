// What each world's walls are made of, and what grows on them.

import type { Theme } from "../../engine/generated/quest";
import { dither, hash, noise, shade, stoneAt } from "./noise";
import { type ColourKey, type Rgb, wrap } from "./pixels";

/** A pixel of wall. Distances are to the open air, from 0 at the surface, and stop growing at 16. */
export interface Spot {
  x: number;
  y: number;
  depth: number;
  up: number;
  down: number;
}

export interface Ground {
  surface(spot: Spot): Rgb;
  /** The far side of a cave, in a world that is out of doors. */
  cave?(spot: Spot): Rgb;
  /** Of dust and crumbling blocks. */
  dust: Rgb;
  /** `a` to `c` are the light to dark of ladders and ledges; the other letters are for the ornaments. */
  colourKey: ColourKey;
  /** The part of the floor on which something stands. */
  lushness: number;
  standing: string[];
  hanging: string[];
}

const GRASS = [0xc6f06a, 0x7fcf4a, 0x48a347, 0x2c7346];
const EARTH = [0xc08a55, 0x9c6842, 0x7a4c38, 0x5a3730, 0x41292c, 0x33212a];

function earth({ x, y, depth, up, down }: Spot): Rgb {
  const turf = 3 + Math.floor(hash(x >> 1, 0, 4) * 2.6);
  if (up < turf) return shade(GRASS, depth < 1 && up > 0 ? 3 : up === turf - 1 ? 2 : up > 1 ? 1 : up);
  if (up === turf) return shade(EARTH, 4);
  if (depth < 1) return shade(EARTH, 5);
  const stone = stoneAt(x, y, 7, 5);
  const sunk = depth + (stone.random - 0.5) * 7;
  if (sunk > 13) return shade(EARTH, stone.random > 0.88 && stone.inset > 1.6 ? 4 : 5);
  const step = sunk > 9.5 ? 3 : sunk > 6 || down < 3 ? 2 : 1;
  return shade(EARTH, stone.inset < 0.8 ? step + 1 : y < stone.y - 1 && x < stone.x + 1 ? step - 1 : step);
}

const BURROW = [0x7b6a72, 0x6c5c68, 0x5e4f5e, 0x514354];

function burrow({ x, y }: Spot): Rgb {
  const stone = stoneAt(x, y, 15, 9);
  const strata = noise(x / 40, y / 9, 3) + dither(x, y) * 0.12;
  if (stone.random > 0.62 && stone.inset > 2.2) return shade(BURROW, y < stone.y - 1 ? 0 : 1);
  return shade(BURROW, strata > 0.55 ? 2 : 3);
}

const ROCK = [0xc4b5d6, 0x8f83b3, 0x6a6094, 0x4b4373, 0x322c54, 0x211c3b, 0x120f24];

function rock({ x, y, depth, up, down }: Spot): Rgb {
  if (up < 2) return shade(ROCK, up + (hash(x, y, 2) < 0.2 ? 1 : 0));
  if (depth < 1) return shade(ROCK, down < 1 ? 3 : 2);
  const stone = stoneAt(x, y, 11, 6);
  const sunk = depth + (stone.random - 0.5) * 6;
  const vein = stone.random > 0.9 && Math.abs(x - stone.x) + Math.abs(y - stone.y) < 1.7;
  if (vein) return sunk > 13 ? 0x5c4630 : y < stone.y ? 0xffd977 : 0xc98a3a;
  if (sunk > 13) return shade(ROCK, stone.random < 0.2 && stone.inset > 1.5 ? 5 : 6);
  const step = sunk > 9 ? 5 : sunk > 5 ? 4 : 3;
  return shade(ROCK, stone.inset < 0.9 ? step + 2 : y < stone.y - 0.6 ? step - 1 : step);
}

const BRASS = [0xffe9a3, 0xe3ad4a, 0xa8702f, 0x5e3a26];
const COPPER = [0xd98d62, 0xb0623f, 0x86452f, 0x5f3029, 0x3f2123, 0x26151c];

function plating({ x, y, depth, up, down }: Spot): Rgb {
  if (up < 4) return shade(BRASS, up === 0 ? 0 : up === 3 ? 3 : wrap(x, 8) === 3 || wrap(x, 8) === 4 ? 3 - up + 1 : 1);
  if (depth < 2) return shade(BRASS, depth < 1 ? (down < 1 ? 2 : 1) : 3);
  const row = y >> 3;
  const shifted = x + (row & 1) * 8;
  const [across, along] = [wrap(shifted, 16), wrap(y, 8)];
  const random = hash(shifted >> 4, row, 6);
  const step = depth > 11 + random * 4.9 ? 4 : depth > 7 ? 3 : 2;
  if (across === 15 || along === 7) return shade(COPPER, step + 2);
  if (step === 4) return shade(COPPER, random < 0.14 ? 4 : 5);
  if (random > 0.8 && across > 3 && across < 12 && along > 1 && along < 6) return shade(COPPER, step + (x & 1) * 2);
  return shade(COPPER, along === 0 || (along === 3 && across % 10 === 2) ? step - 1 : step);
}

const MARBLE = [0xffffff, 0xeee6fa, 0xd5d6f0, 0xb9c0e4, 0xa3b0d9, 0x93a3cf, 0x2a2158];
const MOSS = [0xb5fff0, 0x58d6c9, 0x2f9aa8];

/** Moss grows on the underside too, since that is walked on as well. */
function marble({ x, y, depth, up, down }: Spot): Rgb {
  if (depth < 1) return shade(MARBLE, 6);
  const rim = Math.min(up, down);
  const moss = Math.floor(noise(x / 5, y >> 3, 8) * 3.4) + 1;
  if (rim <= moss) return shade(MOSS, rim === 1 ? 0 : rim === moss ? 2 : 1);
  const row = Math.floor(y / 6);
  const shifted = x + Math.floor(hash(row, 0, 9) * 12);
  const random = hash(Math.floor(shifted / 12), row, 7);
  const sunk = depth + (random - 0.5) * 6;
  const step = sunk > 13 ? 4 : sunk > 9 ? 3 : sunk > 5 ? 2 : 1;
  const joint = wrap(shifted, 12) === 0 || wrap(y, 6) === 5;
  if (step === 4) return shade(MARBLE, joint || random < 0.75 ? 5 : 4);
  return shade(MARBLE, joint ? step + 2 : wrap(y, 6) === 0 ? step - 1 : step);
}

export const GROUNDS: Record<Theme, Ground> = {
  meadow: {
    surface: earth,
    cave: burrow,
    dust: 0xd9b98a,
    colourKey: { a: 0xedc183, b: 0xb57f48, c: 0x6e442f, g: 0x7fcf4a, G: 0x48a347, D: 0x35854c },
    lushness: 0.65,
    standing: [
      "g... g..g Gg.G",
      "..g.. g.g.. G.G.g",
      ".w. wyw .w. .G. gG.",
      "y... G..y G..G Gg.G",
      ".g..g. .G.gG.",
      "...GGg.. .GGgGGG. GGGGGDGG DGDGGGDD DDDDDDDD",
      "..g g.G G.G",
      ".v. vwv .G. .Gg",
    ],
    hanging: ["D. D. DG D. .D GD .D", "c.. c.c ..c", ".D GD .D .G", "c. .c .c"],
  },
  mine: {
    surface: rock,
    dust: 0xcfa878,
    colourKey: {
      a: 0xe0a868,
      b: 0xa86f40,
      c: 0x5c3a2c,
      g: 0x6a6094,
      G: 0x4b4373,
      t: 0x4fb9b5,
      T: 0x2a7f8c,
      s: 0x8f83b3,
    },
    lushness: 0.3,
    standing: [".gg... gGGG.g", ".ttt. tTTTt ..s.. ..s..", "g..gg", "....tt tt.TTT TT..s. s...s.", "..gg. .ggGG gGGGG"],
    hanging: ["GGG .G. .G.", "GGGG.G .GG... .G....", "T T . t", "GG G."],
  },
  clockwork: {
    surface: plating,
    dust: 0xd6b078,
    colourKey: { a: 0xd5e3ea, b: 0x8ba3b3, c: 0x41566b, g: 0x4d8088, G: 0x35606b },
    lushness: 0.16,
    standing: [
      ".gg. gGGg",
      "gggggggg G...G... G...G... G...G...",
      ".ggg. gsGsg gssGg .ggg. ..G..",
      "..gggg .gGGGG .gG... ggGG..",
    ],
    hanging: [".g. g.g .g. .G. .g. g.g .g.", "G......G .G....G. ..GGGG..", "gGGg .gG."],
  },
  sky: {
    surface: marble,
    dust: 0xf0d9c0,
    colourKey: { a: 0xfff0b8, b: 0xe8b45c, c: 0x8a5a48, g: 0x8ff0dd, G: 0x3fb5b8 },
    lushness: 0.4,
    standing: ["g... g..g Gg.G", ".w. wyw .G. .G.", "..g g.G G.G", ".g..g. .G.gG."],
    hanging: ["Gg.G g..g g...", ".G. .G. wyw .w.", "G.G g.G ..g", ".G.gG. .g..g."],
  },
};
