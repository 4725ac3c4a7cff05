// The Monad shines over the fox's home. A portal opens, the Monad bursts into gems, and the fox runs after them.

import { OUTLINE } from "../art/pixels";
import { startledPicture } from "../art/story";
import { burstsOf } from "../render/bursts";
import { arc, BED, between, GEMS, GROUND, inRing, MONAD, PORTAL, type Scene, type Stage, towards } from "./stage";

const [OPENS, BURSTS, LANDS, RUNS, LEAPS, GONE, END] = [50, 110, 140, 215, 265, 305, 330];

export const OPENING: Scene = {
  length: END,
  stills: [30, 170, 255],
  sounds: [
    [OPENS, "flip"],
    [BURSTS - 25, "shake"],
    [BURSTS, "shatter"],
    [LANDS, "land"],
    [LEAPS, "jump"],
    [GONE - 15, "secret"],
  ],
  draw(stage) {
    const { surface, time } = stage;
    stage.home(stage.part(BURSTS, BURSTS + 40));
    stage.portal(stage.part(OPENS, OPENS + 20));
    if (time < BURSTS) stage.monad(1, 1.5 * stage.part(OPENS + 20, BURSTS));
    else drawGems(stage);
    if (stage.passes(BURSTS)) for (const burst of burstsOf("portal", 0, 1)) stage.particles.add(MONAD, burst);
    drawFox(stage);
    stage.particles.draw(surface, stage.ticks);
    surface.wash(OUTLINE, stage.part(GONE, END));
  },
};

function drawGems(stage: Stage): void {
  const radius = 24 * (1 - (1 - stage.part(BURSTS, BURSTS + 35)) ** 3);
  for (let number = 0; number < GEMS; number++) {
    const drawnIn = stage.part(155 + number * 9, 205 + number * 9) ** 2;
    if (drawnIn < 1) stage.gem(number, towards(inRing(number, radius, stage.time / 50), PORTAL, drawnIn));
  }
}

function drawFox(stage: Stage): void {
  const { time } = stage;
  const x = between(BED, PORTAL.x, stage.part(RUNS, GONE - 12));
  if (time < BURSTS) stage.sleeper();
  else if (time < LANDS) stage.figure("fall", x, arc(stage.part(BURSTS, LANDS), 12));
  else if (time < RUNS) {
    stage.figure("stand", x);
    stage.surface.put(startledPicture(), x + 1, GROUND - 15);
  } else if (time < LEAPS) stage.figure("run", x);
  else {
    const leap = stage.part(LEAPS, GONE - 12);
    stage.figure("jump", x, arc(leap, 9) + 5 * leap, 1, 1 - stage.part(GONE - 15, GONE));
  }
}
