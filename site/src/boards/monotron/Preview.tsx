import { useMemo } from "preact/hooks";
import { reducedMotion } from "../../platform/settings";
import { Canvas, type Frame } from "../kit/Canvas";
import { TrailAnimator } from "./animation";
import { drawGrid, drawTrails } from "./drawArena";
import { cellAt, type Point, pointOf, STEPS } from "./geometry";

// A short game, in which the second rider is walled in.
const SPAWNS = ["d8", "l8"];
const RIDES = "RU UL RDRDR UUUU URUUR RRRDD DDRDDL RDDLDDD DRRRRRD LLURUUU LLLLLLUU UULDDx".split(" ");
const TURN_MS = 800;
const TURNS = RIDES.length + 4;

function ridersAfter(turns: number) {
  return SPAWNS.map((spawn, seat) => {
    const steps = RIDES.slice(0, turns).filter((_, turn) => turn % 2 === seat);
    const trail = steps.length ? [spawn] : [];
    for (const step of steps.join("").replace("x", "")) {
      const [[x, y], [dx, dy]] = [pointOf(trail.at(-1) ?? spawn), STEPS[step] as Point];
      trail.push(cellAt([x + dx, y + dy]) ?? spawn);
    }
    return { trail, crashed: steps.join("").includes("x") };
  });
}

export function Preview() {
  const demo = useMemo(() => ({ animator: new TrailAnimator(), turn: -1, began: performance.now() - 4 * TURN_MS }), []);
  const draw = ({ context, width, height, now }: Frame) => {
    const turn = reducedMotion.value ? RIDES.length - 1 : Math.floor((now - demo.began) / TURN_MS) % TURNS;
    if (turn !== demo.turn)
      demo.animator.show(ridersAfter(turn), turn % 2, now, (ms) => (reducedMotion.value ? 0 : ms));
    demo.turn = turn;
    const unit = Math.max(width, height) / 13;
    context.translate(width / 2, height / 2);
    context.scale(unit, unit);
    context.translate(-8, -6.5);
    drawGrid(context);
    drawTrails(context, demo.animator.at(now).trails);
    return !reducedMotion.value;
  };
  return <Canvas draw={draw} />;
}
