// The fox runs home through the four worlds with the gems. They rise and become the Monad, and the day returns.

import type { Theme } from "../../engine/generated/quest";
import { creaturePicture } from "../art/creatures";
import { hash } from "../art/noise";
import { cycle, OUTLINE } from "../art/pixels";
import { heartPicture } from "../art/story";
import { burstsOf } from "../render/bursts";
import type { Point } from "../render/surface";
import { HOMECOMING } from "../sound/tunes";
import {
  arc,
  BED,
  between,
  GEMS,
  GROUND,
  inRing,
  MIDDLE,
  MONAD,
  PORTAL,
  type Scene,
  type Stage,
  towards,
} from "./stage";

const WAY_HOME: Theme[] = ["sky", "clockwork", "mine", "meadow"];
const LEG = 85;
const HOME = WAY_HOME.length * LEG;
const [ARRIVES, GATHERS, WHOLE, TIRED, ASLEEP, END] = [HOME + 60, HOME + 140, 562, 770, 800, 900];
const FIREWORK_GAP = 26;
const GUESTS = [
  { kind: "hedgehog", x: 18, height: 0 },
  { kind: "beetle", x: 32, height: 0 },
  { kind: "frog", x: 46, height: 0 },
  { kind: "bat", x: 38, height: 26 },
  { kind: "wasp", x: -32, height: 34 },
] as const;

export const ENDING: Scene = {
  length: END,
  stills: [LEG / 2, 2.5 * LEG, GATHERS, 700, END],
  sounds: [
    ...WAY_HOME.map((_, leg): Scene["sounds"][number] => [leg * LEG + 25, "jump"]),
    [ARRIVES, "secret"],
    [WHOLE, "portal"],
  ],
  tune: HOMECOMING,
  draw: (stage) => (stage.time < HOME ? drawWayHome(stage) : drawHomecoming(stage)),
};

function drawWayHome(stage: Stage): void {
  const { time, surface } = stage;
  const start = Math.floor(time / LEG) * LEG;
  const pathAt = (moment: number): Point => {
    const leap = (moment - start - 25) / 40;
    return { x: MIDDLE * 2 - (moment - start) * 1.5, y: GROUND - (leap > 0 && leap < 1 ? arc(leap, 22) : 0) };
  };
  const { x, y } = pathAt(time);
  stage.land(cycle(WAY_HOME, time / LEG), x + 28);
  for (let number = 0; number < GEMS; number++) {
    const behind = pathAt(time - 10 - number * 5);
    stage.gem(number, { x: behind.x, y: behind.y - 9 + Math.sin(time / 8 + number) * 2 });
  }
  stage.figure(y === GROUND ? "run" : pathAt(time + 1).y < y ? "jump" : "fall", x, GROUND - y, -1);
  surface.wash(OUTLINE, 1 - stage.part(start, start + 10) + stage.part(start + LEG - 10, start + LEG));
}

function drawHomecoming(stage: Stage): void {
  const { time, surface } = stage;
  stage.home(1 - stage.part(WHOLE, WHOLE + 50));
  stage.portal(1 - stage.part(GATHERS, GATHERS + 20));
  if (time < WHOLE) drawGems(stage);
  else {
    stage.monad(0.4 + 0.6 * stage.part(WHOLE, WHOLE + 12));
    drawGuests(stage);
  }
  const x = between(PORTAL.x, MIDDLE - 2, stage.part(HOME, ARRIVES));
  if (time < WHOLE) stage.figure(time < ARRIVES ? "run" : "stand", x, 0, -1);
  else if (time < TIRED) stage.figure("done", x, arc(((time - WHOLE) % 52) / 52, 10));
  else if (time < ASLEEP) stage.figure("run", between(x, BED, stage.part(TIRED, ASLEEP)), 0, -1);
  else {
    stage.sleeper();
    surface.put(heartPicture(), BED + 3, GROUND - 10 - 6 * stage.part(ASLEEP, END), {
      alpha: stage.part(ASLEEP, ASLEEP + 30),
    });
  }
  for (let at = WHOLE; at < TIRED; at += FIREWORK_GAP) {
    if (!stage.passes(at)) continue;
    const place = at === WHOLE ? MONAD : { x: MIDDLE + (hash(at, 1) - 0.5) * 110, y: GROUND - 30 - hash(at, 2) * 45 };
    for (const burst of burstsOf("portal", 0, 1)) stage.particles.add(place, burst);
  }
  stage.particles.draw(surface, stage.ticks);
  surface.wash(OUTLINE, 1 - stage.part(HOME, HOME + 10));
}

function drawGems(stage: Stage): void {
  const closing = stage.part(GATHERS, WHOLE) ** 2;
  for (let number = 0; number < GEMS; number++) {
    const risen = stage.part(HOME + 15 + number * 8, HOME + 70 + number * 8);
    const place = inRing(number, 24 * (1 - closing), -stage.time / 40 - closing * 9);
    if (risen > 0) stage.gem(number, towards(PORTAL, place, 1 - (1 - risen) ** 2));
  }
}

function drawGuests(stage: Stage): void {
  const { time, surface } = stage;
  const away = (1 - stage.part(WHOLE + 10, WHOLE + 100)) ** 2 * surface.width;
  GUESTS.forEach(({ kind, x, height }, number) => {
    const hop = time < TIRED || height ? arc(((time + number * 11) % 36) / 36, 4) : 0;
    const side = Math.sign(x);
    surface.put(creaturePicture(kind, 8, time, hop > 1), MIDDLE + x + side * away, GROUND + 1 - height - hop, {
      across: -side,
    });
  });
}
