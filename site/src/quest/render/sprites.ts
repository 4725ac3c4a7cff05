// Draws creatures, crates, lifts and the rest that moves, part of the way from one frame to the next.

import type { Sprite, SpriteGroup } from "../../engine/generated/quest";
import { creaturePicture } from "../art/creatures";
import { glow, TILE } from "../art/pixels";
import type { Point, Surface } from "./surface";
import type { TileMap } from "./tileMap";

/** Nothing moves this far between two frames except by starting anew, as a dart or a player who has failed. */
const TELEPORT_DISTANCE = 20;

/** How far a picture reaches beyond the lower edge of its box. */
const OVERHANG: Partial<Record<Sprite["kind"], number>> = { lift: 0, crate: 0, flame: 0, ember: 0, dart: 0, wasp: 2 };

/** By their ids. */
export function unpackSprites(groups: readonly SpriteGroup[]): Map<number, Sprite> {
  const sprites = new Map<number, Sprite>();
  for (const { kind, width, height, facing, flipped, places } of groups) {
    for (let at = 0; at < places.length; at += 3) {
      const [id = 0, x = 0, y = 0] = places.slice(at, at + 3);
      sprites.set(id, { id, kind, x: x / 4, y: y / 4, width, height, facing, flipped });
    }
  }
  return sprites;
}

export function interpolate(from: Point | null | undefined, to: Point, part: number): Point {
  if (!from || Math.abs(to.x - from.x) + Math.abs(to.y - from.y) > TELEPORT_DISTANCE) return to;
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

export function drawSprite(
  surface: Surface,
  tiles: TileMap,
  sprite: Sprite,
  time: number,
  before?: Sprite,
  part = 1,
): void {
  const { kind, width, height, flipped } = sprite;
  const corner = interpolate(before, sprite, part);
  const [x, y] = [corner.x + width / 2, corner.y + height / 2];
  if (!surface.shows(x, y, 48) || tiles.isHidden(Math.floor(x / TILE), Math.floor(y / TILE))) return;
  const picture = creaturePicture(kind, width, time + sprite.id * 7, before !== undefined && before.y !== sprite.y);
  const way = flipped ? -1 : 1;
  const up = kind === "flame" ? (way * height) / picture.height : way;
  if (kind === "flame") surface.put(glow(0xff8f35), x, y + 16);
  const across = kind === "lift" ? 1 : sprite.facing;
  surface.put(picture, x, y + way * (height / 2 + (OVERHANG[kind] ?? 1)), { across, up });
}
