import type { Board } from "../../engine/generated/monky5";
import { dark } from "../../platform/settings";
import type { Frame } from "../kit/Canvas";
import { TileAnimator } from "./animation";
import { drawTable } from "./drawTable";
import { drawTiles } from "./drawTiles";
import { boundsOf } from "./geometry";
import { drawGlow, markLit, WIN_ANIMATION_MS, withWinAnimation } from "./winAnimation";

export function drawThumbnail(frame: Frame, { tiles, rows }: Board): void {
  const { context, width, height, ratio, now } = frame;
  const { left, top, right, bottom } = boundsOf(["0,0", ...tiles.flat()]);
  const unit = width / (Math.max(right - left, bottom - top, 2) + 1.6);
  const animator = new TileAnimator();
  animator.show({ tiles, first: 0, stockPosition: (_, to) => to, time: () => 0 }, now);
  drawTable(frame, [(width - unit * (left + right)) / 2, (height - unit * (top + bottom)) / 2], unit, dark.value);
  const resting = animator.at(now).tiles;
  const shown = rows.length > 0 ? withWinAnimation(resting, rows, WIN_ANIMATION_MS) : resting;
  drawGlow(context, shown, unit * ratio);
  drawTiles(context, shown, unit * ratio, dark.value, ({ lit }) => lit && markLit(context, lit));
}
