import { useMemo } from "preact/hooks";
import { reducedMotion } from "../../platform/settings";
import { easeOut, progress } from "../kit/animation";
import { Canvas, type Frame } from "../kit/Canvas";
import { drawCard, drawMonad } from "./drawCards";

// Each card meets its partner, and the two become the next, up to a Monad.
const LADDER = [
  ["R1", "B1"],
  ["G2", "Y2"],
  ["O3", "P3"],
  ["B4", "R4"],
  ["Y5", "G5"],
] as const;
const STEP_MS = 1100;
const STEPS = LADDER.length + 2;

export function Preview() {
  const began = useMemo(() => performance.now() - 2 * STEP_MS, []);
  const draw = ({ context, width, height, now }: Frame) => {
    const time = reducedMotion.value ? (STEPS - 1) * STEP_MS : (now - began) % (STEPS * STEP_MS);
    const felt = context.createRadialGradient(width / 2, height / 2, 0, width / 2, height / 2, 0.7 * width);
    felt.addColorStop(0, "#27524c");
    felt.addColorStop(1, "#10221f");
    context.fillStyle = felt;
    context.fillRect(0, 0, width, height);

    const card = Math.min(width / 3, height / 2.5);
    const step = 1.25 * card;
    // Where the whole ladder does not fit, the picture follows its top.
    const hidden = Math.max(0, (LADDER.length + 1.2 - width / step) / 2);
    const middle = 2.5 + Math.max(-hidden, Math.min(hidden, time / STEP_MS - 3));
    const rung = (at: number) => [width / 2 + (at - middle) * step, height / 2 - (at - middle) * 0.09 * card] as const;
    LADDER.forEach(([own, partner], at) => {
      if (time < at * STEP_MS - 400) return;
      const [x, y] = rung(at);
      const arrived = easeOut(progress(time, at * STEP_MS, 500));
      const tilted = (name: string, angle: number, drop: number, turned: number) => {
        context.save();
        context.translate(x, y + drop);
        context.rotate(angle);
        drawCard(context, name, 0, 0, card, { turned });
        context.restore();
      };
      tilted(own, -0.1 * arrived, -0.2 * card * arrived, progress(time, at * STEP_MS - 400, 250));
      if (arrived) tilted(partner, 0.08, 0.25 * card + (1 - arrived) * height, 1);
    });
    const size = easeOut(progress(time, LADDER.length * STEP_MS - 400, 500));
    if (size) drawMonad(context, ...rung(LADDER.length), 1.15 * card * size);
    return !reducedMotion.value;
  };
  return <Canvas draw={draw} />;
}
