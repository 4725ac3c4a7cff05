// What only the opening and the ending show: the Monad, and the fox's home.

import { DEFAULT_COLOURS, memoize, OUTLINE, type Picture, paint, sprite } from "./pixels";

const outlined = memoize((text: string) => sprite(text));

/** A ring around a point. An unlit one is of stone. */
export const monadPicture = memoize((lit: boolean): Picture => {
  const { w, y, Y, P, p, s, S, d } = DEFAULT_COLOURS;
  const [shine, light, dark, core, coreShine] = lit ? [w, y, Y, P, p] : [s, S, d, d, S];
  return paint(21, 21, (column, row) => {
    const [radius, slant] = [Math.hypot(column - 10, row - 10), column + row - 20];
    if (radius < 2.9) return slant < -1 ? coreShine : core;
    if (radius < 3.9) return OUTLINE;
    if (radius < 5.6 || radius > 10.5) return undefined;
    if (radius < 6.6 || radius > 9.5) return OUTLINE;
    return slant < -10 ? shine : slant < 3 ? light : dark;
  });
});

export const homePicture = () =>
  outlined(`
    ....................SsS.....
    ....................SsS.....
    .........rrrrrrrrrr.SSS.....
    ......rrrrwwrrrrrrrrrr......
    ....rrrrrwwwwrrrrrwwrrrr....
    ...rwwrrrrwwrrrrrwwwwrrrR...
    ..rwwwrrrrrrrrrrrrwwrrrrRR..
    .rrwwrrrrrrrrwwrrrrrrrwwRRR.
    rrrrrrrwwrrrrwwrrrrrrrwwRRRR
    RRrrrrrwwrrrrrrrrrrrRRRRRRRR
    .RRRRRRRRRRRRRRRRRRRRRRRRRR.
    .....WWWWWWWWWWWWWWWWWW.....
    .....wwwwwwwwwwwwwwwwWW.....
    .....wwNNNwwwwwbbbbwwWW.....
    .....wNyyyNwwwbnnnNbwWW.....
    .....wNyyYNwwbnNnnNnbWW.....
    .....wNYYYNwwbnNnnNnbWW.....
    .....wwNNNwwwbnNnnNnbWW.....
    .....wwwwwwwwbnNnnynbWW.....
    ....gwwwwwwwwbnNnnNnbWW.....
    ...GgGwwwwwwwbnNnnNnbWWg....
    ...GGGGWWWWWWbNNNNNNbWGGG...
  `);

/** Curled up. `breathing` lifts its back by a pixel. */
export const sleepingPicture = (breathing: boolean) =>
  outlined(`
    .......b....b.
    ${breathing ? "..oooo" : "......"}.oO..Oo.
    .oooooToooooo.
    ooooootookkook
    OooooOTwwowwww
    OwwOOOOOWwwwww
    .wwwooooooOO..
  `);

export const startledPicture = () => outlined("yy yy yy YY .. yy");
export const heartPicture = () => outlined("pp.pP pPPPP .PPR. ..R..");
