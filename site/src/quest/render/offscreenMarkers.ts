// When a switch moves something out of view, its sign shows for a moment at that edge of the screen.

import type { LevelPiece } from "../../engine/generated/quest";
import { mechanismPicture } from "../art/mechanisms";
import { clamp, OUTLINE, TILE } from "../art/pixels";
import type { Insets } from "./camera";
import type { Surface } from "./surface";

const SHOWN_TICKS = 100;
const FADING_TICKS = 20;
const INSET = 13;

export class OffscreenMarkers {
  private moved: readonly LevelPiece[] = [];
  private left = 0;

  show(moved: readonly LevelPiece[]): void {
    this.moved = moved;
    this.left = SHOWN_TICKS;
  }

  draw(surface: Surface, insets: Insets, ticks: number): void {
    this.left -= ticks;
    if (this.left <= 0) return;
    const { left, top, width, height } = surface;
    const alpha = Math.min(1, this.left / FADING_TICKS);
    const edges = new Set<string>();
    for (const { column, row, colour } of this.moved) {
      const [x, y] = [(column + 0.5) * TILE, (row + 0.5) * TILE];
      const across = Math.sign(x - clamp(x, left, left + width));
      const down = across ? 0 : Math.sign(y - clamp(y, top, top + height));
      if ((!across && !down) || edges.has(`${across} ${down}`)) continue;
      edges.add(`${across} ${down}`);
      const [atX, atY] = [
        clamp(x, left + insets.left / surface.size + INSET, left + width - insets.right / surface.size - INSET),
        clamp(y, top + insets.top / surface.size + INSET, top + height - insets.bottom / surface.size - INSET),
      ];
      for (const [ink, line] of [
        [OUTLINE, 1],
        [0xffffff, 0],
      ] as const) {
        for (const [away, half] of [
          [0, 5],
          [6, 2],
          [8, 1],
        ] as const) {
          const reach = half + line;
          surface.fill(ink, atX + across * away - reach, atY + down * away - reach, 2 * reach, 2 * reach, alpha);
        }
      }
      surface.put(mechanismPicture("door", colour), atX, atY + TILE / 2, { alpha });
    }
  }
}
