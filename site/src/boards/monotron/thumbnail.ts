import type { Board } from "../../engine/generated/monotron";
import type { Frame } from "../kit/Canvas";
import { TrailAnimator } from "./animation";
import { drawGrid, drawTrails } from "./drawArena";
import { SIZE } from "./geometry";

export function drawThumbnail({ context, width, now }: Frame, { riders, seat }: Board): void {
  const animator = new TrailAnimator();
  animator.show(riders, seat, now, () => 0);
  context.scale(width / SIZE, width / SIZE);
  context.translate(0.5, 0.5);
  drawGrid(context);
  drawTrails(context, animator.at(now).trails);
}
