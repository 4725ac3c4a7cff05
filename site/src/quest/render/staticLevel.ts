// A level that nobody is playing, for the editor and the map.

import type { Sprite } from "../../engine/generated/quest";
import { TILE } from "../art/pixels";
import { drawBackdrop } from "./backdrop";
import { FoxAnimation } from "./foxAnimation";
import { AT_REST, drawPieces } from "./pieces";
import { drawSprite } from "./sprites";
import type { Surface } from "./surface";
import type { Terrain } from "./terrain";

export function drawStaticLevel(surface: Surface, terrain: Terrain, sprites: readonly Sprite[]): void {
  const { theme, rows } = terrain.tiles.layout;
  drawBackdrop(surface, theme, rows * TILE, 0);
  drawContents(surface, terrain, sprites);
}

/** Without a backdrop. The fox waits at the start. */
export function drawContents(
  surface: Surface,
  terrain: Terrain,
  sprites: readonly Sprite[],
  opened = AT_REST.opened,
): void {
  terrain.draw(surface);
  drawPieces(surface, terrain.tiles, { ...AT_REST, opened });
  for (const sprite of sprites) drawSprite(surface, terrain.tiles, sprite, 0);
  for (const { kind, column, row } of terrain.tiles.inView(surface)) {
    if (kind !== "start") continue;
    const at = { x: (column + 0.5) * TILE, y: (row + 1) * TILE };
    new FoxAnimation("fox").draw(surface, { ...at, vx: 0, vy: 0, facing: 1, pose: "stand", flipped: false }, at, 20);
  }
}
