// What stays in its place and looks the same in every world.

import { hash } from "./noise";
import { bitmap, cycle, DEFAULT_COLOURS, memoize, mix, OUTLINE, type Picture, paint, sprite, strip } from "./pixels";

const GEM = strip(`
  .pwppP.  ..wpP..  ...w...  ..ppw..
  pwpppPP  .wppPP.  ..wpP..  .pppwP.
  PPpPPRR  .PpPPR.  ..PpR..  .PPpPR.
  .PpPPR.  .PpPPR.  ..PpR..  .PPpPR.
  ..PPR..  ..PPR..  ...P...  ..PPR..
  ...P...  ...P...  ...P...  ...P...
`);
const PALE = { p: 0xdfe9ff, P: 0x9fb2e0, R: 0x6f7fb8 };

const FLAG = strip(`
  .y......  .y......  .y......  .y......
  .n......  .nttt...  .ntt..t.  .nt.ttt.
  .n......  .ntwtttt  .ntwtttt  .ntwttt.
  .n......  .nttttT.  .nttttT.  .nttttTT
  .n......  .nTTT...  .nTT.T..  .nT.TT..
  .nss....  .n......  .n......  .n......
  .nssss..  .n......  .n......  .n......
  .nssssS.  .n......  .n......  .n......
  .nsSS...  .n......  .n......  .n......
  .nS.....  .n......  .n......  .n......
  .n......  .n......  .n......  .n......
  .N......  .N......  .N......  .N......
  sSd.....  sSd.....  sSd.....  sSd.....
`);

const SPRING = strip(`
  ......  ......  ywwyyy
  ......  ......  YYYYYY
  ......  ......  .ss...
  ......  ......  ...SS.
  ......  ......  .ss...
  ywwyyy  ......  ...SS.
  YYYYYY  ......  .ss...
  .sSsS.  ywwyyy  ...SS.
  dSSSSd  dYYYYd  dSSSSd
`);

const outlined = memoize((text: string) => sprite(text));
const plain = memoize((text: string) => bitmap(text));
const pale = memoize((text: string) => sprite(text, PALE, 0x3b4577));

/** A gem brought home before is pale. It rests face on, and spins now and then. */
export function gemPicture(time: number, owned: boolean): Picture {
  const step = (time / 6) % 14;
  return (owned ? pale : outlined)(cycle(GEM, step < 8 ? step : 0));
}

export function flagPicture(raised: boolean, time: number): Picture {
  return outlined(cycle(FLAG, raised ? 1 + ((time / 8) % 3) : 0));
}

/** `since` is the time in ticks since it last threw someone. */
export function springPicture(since: number): Picture {
  return outlined(cycle(SPRING, since < 10 ? 2 : since < 15 ? 1 : 0));
}

export const spikesPicture = () => outlined(".w...w. .w...w. wwS.wwS wsS.wsS rrRRrrR");
export const nozzlePicture = () => outlined("rrkkrr sssSSS");
export const cannonPicture = () => plain("kkkkk.kk kswskkyk ksssswyk kSrSssYk kSSSSSYk kSdddkYk kdddk.kk kkkkk...");
export const railPicture = (across: boolean) =>
  plain(across ? "........ ........ kkk.kkk. sSk.sSk. kkk.kkk." : "...ksk.. ...kSk.. ...kkk.. ........ ".repeat(2));

/** Between two worlds on the map. */
export function gatePicture(open: boolean): Picture {
  const bars = open ? "sS..... ".repeat(16) : "sS.y.y. sSyYyYy sS.Y.Y. sS.Y.Y. ".repeat(4);
  return outlined(`..pwP.. ..PPR.. wwwPwws sSSSSSS sS.y.y. ${bars} sSS....`);
}

/** Points up. The other way round is the same picture flipped, in another colour. */
export const gravityPicture = memoize((up: boolean) =>
  sprite(
    "...w... ..wac.. .waaac. waaaacc ..aac.. ..aac.. ..ccc..",
    up ? { a: 0x6ef0ff, c: 0x2a9fd8 } : { a: 0xffc04d, c: 0xe0762a },
  ),
);

const SWIRL = [0x2a1466, 0x5b2fc9, 0x9a63ff, 0x5fe6ff, 0xfffaf0];
const PORTAL_FRAMES = 12;

const portalFrame = memoize((frame: number) =>
  paint(16, 20, (x, y) => {
    const across = (x - 7.5) / 7.6;
    const down = (y - 9.5) / 10;
    const radius = Math.hypot(across, down);
    const angle = Math.atan2(down, across);
    if (radius > 1) return undefined;
    if (radius > 0.88) return OUTLINE;
    const turn = (frame / PORTAL_FRAMES) * 2 * Math.PI;
    if (radius > 0.7)
      return Math.cos(angle - turn) > 0.8
        ? DEFAULT_COLOURS.w
        : across + down < 0.2
          ? DEFAULT_COLOURS.y
          : DEFAULT_COLOURS.Y;
    const arm = Math.sin(2 * angle + radius * 9 + turn * 2);
    return cycle(SWIRL, Math.min(4, Math.max(0, 1.6 + arm * 1.3 + (0.45 - radius) * 3.5)));
  }),
);

export function portalPicture(time: number): Picture {
  return portalFrame(Math.floor(time / 5) % PORTAL_FRAMES);
}

/** A block of loose stones. */
export const crumblePicture = memoize((colour: number) =>
  bitmap(".kkkkkk. kaakaack kabkabck kbckkbkk kkkaakak kabkbckk kbcckcck .kkkkkk.", {
    a: mix(colour, 0xffffff, 0.45),
    b: colour,
    c: mix(colour, OUTLINE, 0.35),
    k: mix(colour, OUTLINE, 0.8),
  }),
);

/** Where a crumbled block will grow again. */
export const rubblePicture = memoize((colour: number) =>
  paint(8, 8, (x, y) => ((x % 7 === 0 || y % 7 === 0) && hash(x, y, 5) < 0.5 ? colour : undefined)),
);
