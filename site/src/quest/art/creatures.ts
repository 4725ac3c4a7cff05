// Everything that moves on its own, facing right. What may be jumped on is round; what may not has white spines.

import type { SpriteKind } from "../../engine/generated/quest";
import { bitmap, contextOf, cycle, memoize, type Picture, paint, sprite, strip, TILE } from "./pixels";

type Animated = Exclude<SpriteKind, "lift" | "crate">;

const FRAMES: Record<Animated, string> = {
  beetle: `
    ..rrrr...  .........
    .rwrrrr.s  ..rrrr..s
    rrrrkrRd.  .rwrrrrd.
    rkrrrRdwd  rrrrkrdwd
    RRRRRRddd  RkRRRRddd
    .d.d..d..  d..d.d...`,
  hedgehog: `
    ..w.w.w...  .w.w.w....
    w.S.S.S...  .S.S.S.w..
    .SdSdSdS..  wSdSdSdS..
    wdSdSdnnn.  .dSdSdnnn.
    .SdddnnknP  wSdddnnknP
    wddddnWWW.  .ddddnWWW.
    ..n...n...  ...n.n....`,
  bat: `
    v....v.v....v  .....v.v.....  .....v.v.....  .....v.v.....
    vv...vvv...vv  .....vvv.....  .....vvv.....  .....vvv.....
    VvvVvyvyvVvvV  .vvVvyvyvVvv.  ...VvyvyvV...  .vvVvyvyvVvv.
    .VVVvvvvvVVV.  vVVVvvvvvVVVv  ..vVvvvvvVv..  vVVVvvvvvVVVv
    ...V.vwv.V...  V.V..vwv..V.V  .vVV.vwv.VVv.  V.V..vwv..V.V
    ......V......  ......V......  .vV...V...Vv.  ......V......`,
  wasp: `
    ...ss.s...  ..........
    ..w.ssw...  ..wsssw...
    ..ykykyyy.  ..ykykyyy.
    .yykykyyRy  .yykykyyRy
    wwYkYkYyyy  wwYkYkYyyy
    ...kYk.YY.  ...kYk.YY.
    ....w.....  ....w.....`,
  frog: `
    ........  ........  .ww..ww.
    ........  ........  .wkggwk.
    .ww..ww.  ........  gggggggg
    .wkggwk.  .ww..ww.  gGkkkkGg
    gggggggg  .wkggwk.  .gyyyyg.
    gGkkkkGg  gggggggg  .GyyyyG.
    .GyyyyG.  gGyyyyGg  .G....G.
    GG.GG.GG  GGGyyGGG  GG....GG`,
  dart: `
    r...s..
    .rnnsww
    r...s..`,
  flame: `
    ..r...  ...r..  ......
    ..r...  ......  ..r.r.
    ..or..  ..rr..  ..rr..
    .ror..  ..ror.  .ror..
    .roor.  .roor.  .roor.
    .ooor.  .rooo.  .royr.
    rooyor  .oyyor  rooyo.
    royyor  royyor  royyor
    royyor  roywor  royyor
    .oywo.  roywo.  rowyor
    .owwo.  .owwo.  .owwo.
    .ywwy.  .ywwy.  .ywwy.
    .ywwy.  .ywwy.  .ywwy.
    ..ww..  ..ww..  ..ww..
    ..tt..  ..tt..  ..tt..
    ......  ......  ......`,
  ember: `
    o...  ...y  ....
    ....  ....  .o..
    ..y.  o...  ....
    .o..  ..o.  ...y
    .yo.  .oy.  .oo.
    ....  ....  ....
    ....  ....  ....`,
};

const framesOf = memoize((kind: Animated) =>
  strip(FRAMES[kind]).map((text) => (kind === "flame" || kind === "ember" ? bitmap(text) : sprite(text))),
);

const crate = memoize(() => bitmap("bbbbbbbb bWWWWWnb bWbNNnnb bWNNnnNb bWNnnbNb bWnnbbNb bnNNNNNb bbbbbbbb"));

const lift = memoize((width: number): Picture => {
  const picture = paint(width, TILE, () => undefined);
  const context = contextOf(picture);
  const deck = bitmap("kkkkkkkk wwwwwwww ssssssss yykkyykk ykkyykky kkkkkkkk ..kSSk.. ...kk...");
  const end = bitmap("kk kw ks kS kS kk");
  for (let x = 0; x < width; x += TILE) context.drawImage(deck, x, 0);
  context.drawImage(end, 0, 0);
  context.setTransform(-1, 0, 0, 1, width, 0);
  context.drawImage(end, 0, 0);
  return picture;
});

const TICKS_A_FRAME: Record<Animated, number> = {
  beetle: 9,
  hedgehog: 8,
  bat: 5,
  wasp: 3,
  frog: 18,
  dart: 1,
  flame: 4,
  ember: 4,
};

export function creaturePicture(kind: SpriteKind, width: number, time: number, moving: boolean): Picture {
  if (kind === "lift") return lift(width);
  if (kind === "crate") return crate(kind);
  const frames = framesOf(kind);
  const step = time / TICKS_A_FRAME[kind];
  return kind === "frog" ? cycle(frames, moving ? 2 : step % 2) : cycle(frames, step);
}
