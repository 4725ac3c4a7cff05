import type { Board } from "../../engine/generated/monotron";
import type { Frame } from "../kit/Canvas";
import { TrailAnimator } from "./animation";
import { drawGrid, drawTrails } from "./drawArena";
import { SIZE } from "./geometry";

/** In cells. Without it the walls would fall outside the picture. */
const RIM = 0.25;

export function drawThumbnail({ context, width, now }: Frame, { riders, seat }: Board): void {
  const animator = new TrailAnimator();
  animator.show(riders, seat, now, () => 0);
  const scale = width / (SIZE + 2 * RIM);
  context.scale(scale, scale);
  context.translate(0.5 + RIM, 0.5 + RIM);
  drawGrid(context);
  drawTrails(context, animator.at(now).trails);
}
