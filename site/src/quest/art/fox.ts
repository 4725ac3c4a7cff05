// The hero, facing right. The tail is not here: it trails behind on its own.

import type { Pose } from "../../engine/generated/quest";
import { type ColourKey, cycle, DEFAULT_COLOURS, memoize, mix, type Picture, type Rgb, sprite, strip } from "./pixels";

export type Skin = "fox" | "ghost" | "gold";

const [HEAD = "", BLINKING = "", RISING = "", FALLING = "", STRAINING = "", BEHIND = "", HAPPY = ""] = strip(`
  .b.....b..  .b.....b..  ..........  b.......b.  ..........  .b......b.  .b.....b..
  .oO...Oo..  .oO...Oo..  bO...bO...  oO.....Oo.  bO...bO...  .oO....Oo.  .oO...Oo..
  .ooooooo..  .ooooooo..  .ooooooo..  .oooooooo.  .ooooooo..  .oooooooo.  .ooooooo..
  .oookooko.  .oooooooo.  .oookooko.  .oooooooo.  .oooooooo.  .oooooooo.  .oookooko.
  .Oookooko.  .Ookkokko.  .Oookooko.  .Oookooko.  .Ookkokko.  .oooooooo.  .Ooopoopo.
  wwwowwwwwb  wwwowwwwwb  .wwowwwwwb  wwwokwwkwb  wwwowwwwwb  .wOooooOw.  wwwowwwwwb
  ..Wwwwww..  ..Wwwwww..  .wWwwwww..  ..Wwwwww..  ..Wwwwww..  ..OOOOOO..  ..WwwRRw..
`);

const [STANDING = "", BREATHING = "", LEAPING = "", DROPPING = "", CHEERING = ""] = strip(`
  ..Ttttt...  ..........  ..Ttttt.b.  b.Ttttt.b.  b.Ttttt.b.
  ..ToOww...  ..Ttttt...  .bToowwO..  .OoowwwO..  .OToowwO..
  ..Oobwo...  ..ToOww...  ..Ooowoo..  ..Ooowo...  ..Ooowo...
  ..Oo.Oo...  ..Oobwo...  ..Oo..bb..  ..Oo.Oo...  ..Oo.Oo...
  ..bb.bb...  ..bb.bb...  ..b.......  ...b..b...  ..bb.bb...
`);

const RUNNING = strip(`
  .tTtttt...  ..........  t.Ttttt...  .tTtttt...  ..........  t.Ttttt...
  .bOowwOb..  tTTtttt...  .TOobww...  ..OoowOb..  tTTtttt...  .TOobww...
  ..Ooooo...  ..Oobww...  ..Oooooo..  ..Ooooo...  ..Obwww...  ..OoooOO..
  .bO...oo..  ..OOoo....  ..Oo..bb..  .bo...OO..  ..ooOO....  ..oO..bb..
  .......bb.  ...bbb....  .bb.......  .......bb.  ...bbb....  .bb.......
`);

const PUSHING = strip(`
  ..TttttOb.  ..TttttOb.
  ..Toowwob.  ..Toowwob.
  .OOooo....  ..Oooo....
  .Oo.Oo....  ..OOo.....
  bb..bb....  .bbbb.....
`);

const CLIMBING = strip(`
  b.tttttt..  ..tttttt.b
  .OoTtooO..  ..OoTtooO.
  ..oooooOb.  .bOooooo..
  ..bb..oO..  ..Oo..bb..
  ......bb..  ..bb......
`);

const LOW = strip(`
  ..bO...bO.  ..........  ..bO...bO.
  ...ooooooo  ..bOo..bO.  ...ooooooo
  .Otookooko  .Otooooooo  .Otookooko
  Ootookooko  Ootookooko  Ootookooko
  OoTwowwwww  OoTwokwwkw  OoTwowwwww
  bb..bb.bb.  .bb.Wbbww.  b..bb..bb.
`);

function tinted(tint: Rgb, line: Rgb): ColourKey {
  return Object.fromEntries(
    Object.entries(DEFAULT_COLOURS).map(([letter, colour]) => [letter, letter === "k" ? line : mix(colour, tint, 0.8)]),
  );
}

export const SKINS: Record<Skin, ColourKey> = {
  fox: DEFAULT_COLOURS,
  ghost: tinted(0xc8f0ff, 0x2b3f8f),
  gold: tinted(0xffec70, 0x8a5a10),
};

const drawn = memoize((skin: Skin) => memoize((text: string) => sprite(text, SKINS[skin], SKINS[skin].k)));

/** `age` is the time in ticks since the pose began. */
export function foxPicture(skin: Skin, pose: Pose, age: number): Picture {
  return drawn(skin)(textOf(pose, age));
}

function textOf(pose: Pose, age: number): string {
  switch (pose) {
    case "stand":
      return join(age % 200 > 192 ? BLINKING : HEAD, cycle([STANDING, BREATHING], age / 36));
    case "run":
      return join(HEAD, cycle(RUNNING, age / 4));
    case "jump":
      return join(RISING, LEAPING);
    case "fall":
    case "fail":
      return join(FALLING, DROPPING);
    case "push":
      return join(STRAINING, cycle(PUSHING, age / 8));
    case "hang":
      return join(BEHIND, cycle(CLIMBING, 0));
    case "climb":
      return join(BEHIND, cycle(CLIMBING, 1 + age / 6));
    case "crouch":
      return cycle(LOW, 0);
    case "crawl":
      return cycle(LOW, 1 + age / 5);
    case "done":
      return join(HAPPY, CHEERING);
  }
}

/** A body whose first row is empty is a pixel lower, and the head bobs with it. */
function join(head: string, body: string): string {
  return `${head} ${body.replace(/^\.+ /, "")}`;
}
