// Switches and what they move. Each colour has its emblem too, so that a pair shows without colour.

import { QUEST_COLOURS } from "../../engine/generated/constants";
import { bitmap, type ColourKey, cycle, memoize, mix, OUTLINE, type Picture, type Rgb, sprite, strip } from "./pixels";

interface ColourStyle {
  rgb: Rgb;
  emblem: string;
}

const [CROSS = "", TRIANGLE = "", SQUARE = ""] = strip(`
  .e..e.  ......  .eeee.
  ..ee..  ..ee..  .e..e.
  ..ee..  .eeee.  .e..e.
  .e..e.  eeeeee  .eeee.
`);
const STYLES: ColourStyle[] = [
  { rgb: 0xe83a4e, emblem: CROSS },
  { rgb: 0x23a84f, emblem: TRIANGLE },
  { rgb: 0x3577f0, emblem: SQUARE },
];

/** Red, green and blue as the engine numbers them. */
export const COLOURS = QUEST_COLOURS;

// In these, `l`, `m` and `u` are the light, middle and dark of the colour, and the emblem goes over the rows of `?`.
const SHAPES = {
  door: "llllllll lmmmmmmu l??????u l??????u l??????u l??????u lmmmmmmu uuuuuuuu",
  bridge: "kkkkkkkk wlwlwlwl m??????m m??????m m??????m m??????m uuuuuuuu k.kkkk.k",
  gap: "ll.ll.ll l......l .??????. l??????l l??????l .??????. l......l ll.ll.ll",
  switch_off: "ww...... wws..... ..s..... ...s.... .llllll. m??????u m??????u m??????u m??????u uuuuuuuu",
  switch_on: "......yy .....syy .....s.. ....s... .llllll. m??????u m??????u m??????u m??????u uuuuuuuu",
  timer_off: "..wwww.. ...SS... ..ssss.. .smmmms. s??????S s??????S s??????S s??????S .SmmmmS. ..SSSS..",
  timer_on: "........ ..yyyy.. ..yyyy.. .ymmmmy. y??????Y y??????Y y??????Y y??????Y .YmmmmY. ..YYYY..",
  plate_off: ".wwllll. lmmmmmmu",
  plate_on: "llllllll",
  badge: ".??????. .??????. .??????. .??????. ..uuuu..",
};

export type Shape = keyof typeof SHAPES;

export function rgbOf(colour: number): Rgb {
  return cycle(STYLES, Math.log2(colour)).rgb;
}

const drawn = memoize((colour: number) =>
  memoize((shape: Shape): Picture => {
    const { rgb, emblem } = cycle(STYLES, Math.log2(colour));
    const light = mix(rgb, 0xffffff, shape === "gap" ? 0.1 : 0.4);
    const colourKey: ColourKey = {
      l: light,
      m: rgb,
      u: mix(rgb, OUTLINE, 0.5),
      e: shape === "gap" ? light : 0xffffff,
    };
    const rows = emblem.replaceAll(".", shape === "gap" ? "." : "m").split(" ");
    const text = SHAPES[shape].replace(/\?{6}/g, () => rows.shift() ?? "");
    return ["door", "bridge", "gap", "badge"].includes(shape) ? bitmap(text, colourKey) : sprite(text, colourKey);
  }),
);

export function mechanismPicture(shape: Shape, colour: number): Picture {
  return drawn(colour)(shape);
}
