// Draws a level in play, interpolating between the engine's last two frames.

import type { FoxView, LevelLayout, LevelPiece, RunFrame, Sprite, TickEvent } from "../../engine/generated/quest";
import type { Skin } from "../art/fox";
import { GROUNDS } from "../art/grounds";
import { COLOURS, rgbOf } from "../art/mechanisms";
import { clamp, OUTLINE, TILE } from "../art/pixels";
import { drawBackdrop, drawDust } from "./backdrop";
import { burstsOf } from "./bursts";
import { Camera, type Insets } from "./camera";
import { FoxAnimation } from "./foxAnimation";
import { OffscreenMarkers } from "./offscreenMarkers";
import { Particles } from "./particles";
import { drawGauge, drawPieces, timeLeft } from "./pieces";
import { drawSprite, interpolate, unpackSprites } from "./sprites";
import type { Point, Surface } from "./surface";
import { Terrain } from "./terrain";
import { cellAt, TileMap } from "./tileMap";

const STRETCH: Partial<Record<TickEvent["kind"], number>> = {
  jump: 0.35,
  spring: 0.5,
  stomp: 0.35,
  land: -0.35,
  return: -0.5,
};
const SHAKE: Partial<Record<TickEvent["kind"], number>> = { fail: 2.5, thud: 1, stomp: 1, flip: 1.2 };
const DOOR_TICKS = 5;
const REVEAL_TICKS = 18;
const OPENING_TICKS = 20;
const VANISH_TICKS = 30;
const FIREWORKS_TICKS = 240;
const FIREWORK_GAP = 24;
/** In tiles. */
const MARKER_RANGE = 36;

export class LevelRenderer {
  /** Without shaking, drifting and flashes. */
  reducedMotion = false;
  showsGhost = true;
  /** With fireworks once the level is done. */
  fireworks = false;
  private before: RunFrame;
  private sprites: Map<number, Sprite>;
  private spritesBefore: Map<number, Sprite>;
  private terrain: Terrain;
  private fadingWalls: { terrain: Terrain; since: number } | undefined;
  private time = 0;
  private doneAt = Infinity;
  private shake = 0;
  private readonly camera: Camera;
  private readonly fox = new FoxAnimation("fox");
  private readonly ghost: FoxAnimation;
  private readonly particles = new Particles();
  private readonly markers = new OffscreenMarkers();
  private readonly opened = new Map<number, number>();
  private readonly sprung = new Map<number, number>();

  constructor(
    private readonly layout: LevelLayout,
    private readonly owned: readonly number[],
    private frame: RunFrame,
    ghostSkin: Skin = "ghost",
  ) {
    this.ghost = new FoxAnimation(ghostSkin);
    this.before = frame;
    this.sprites = unpackSprites(frame.sprites);
    this.spritesBefore = this.sprites;
    this.terrain = new Terrain(new TileMap(layout, frame.found));
    this.camera = new Camera(this.terrain.tiles);
  }

  take(frame: RunFrame): void {
    this.before = this.frame;
    this.frame = frame;
    this.spritesBefore = this.sprites;
    this.sprites = unpackSprites(frame.sprites);
    if (frame.found.length !== this.before.found.length) {
      this.fadingWalls = { terrain: this.terrain, since: this.time };
      this.terrain = new Terrain(new TileMap(this.layout, frame.found), this.terrain);
      this.camera.tiles = this.terrain.tiles;
    }
    if (frame.player.pose === "run" && frame.ticks % 7 === 0) this.burst("step", frame.player);
    for (const event of frame.events) this.show(event);
  }

  /** `clock` is the run's time in ticks, and `ticks` of animation time have passed since the last drawing. */
  draw(surface: Surface, insets: Insets, clock: number, ticks: number): void {
    const { frame, before, layout } = this;
    const { tiles } = this.terrain;
    this.time += ticks;
    this.shake *= 0.85 ** ticks;
    const part = clamp((clock - before.ticks) / Math.max(1, frame.ticks - before.ticks), 0, 1);
    const at = interpolate(before.player, frame.player, part);
    const corner = this.camera.follow(surface, insets, frame.player, at, ticks);
    const shake = this.reducedMotion ? 0 : this.shake;
    surface.lookAt(corner.x + Math.sin(this.time * 2.1) * shake, corner.y + Math.cos(this.time * 2.7) * shake);

    drawBackdrop(surface, layout.theme, layout.rows * TILE, this.reducedMotion ? 0 : this.time);
    if (!this.reducedMotion) drawDust(surface, layout.theme, this.time);
    const drawSprites = (darts: boolean) => {
      for (const sprite of this.sprites.values()) {
        if ((sprite.kind === "dart") === darts)
          drawSprite(surface, tiles, sprite, this.time, this.spritesBefore.get(sprite.id), part);
      }
    };
    this.terrain.draw(surface);
    // Darts come out from behind their cannon.
    drawSprites(true);
    this.moveDoors(ticks);
    const { time, owned, opened, sprung } = this;
    const pressed = pressedCells(frame.player, [...this.sprites.values()]);
    drawPieces(surface, tiles, { ...frame, time, owned, opened, sprung, pressed });
    drawSprites(false);
    if (this.fadingWalls) {
      const left = 1 - (time - this.fadingWalls.since) / REVEAL_TICKS;
      if (left > 0) this.fadingWalls.terrain.draw(surface, left);
      else this.fadingWalls = undefined;
    }
    if (this.showsGhost && frame.ghost && frame.ghost.pose !== "done") {
      this.ghost.draw(surface, frame.ghost, interpolate(before.ghost, frame.ghost, part), ticks, 0.5);
    }
    this.drawPlayer(surface, at, ticks);
    if (this.fireworks && !this.reducedMotion) this.celebrate(surface, ticks);
    this.particles.draw(surface, ticks);
    this.markers.draw(surface, insets, ticks);
    if (time < OPENING_TICKS) surface.wash(OUTLINE, 1 - time / OPENING_TICKS);
  }

  private drawPlayer(surface: Surface, at: Point, ticks: number): void {
    const { player } = this.frame;
    const way = player.flipped ? -1 : 1;
    const gone = clamp((this.time - this.doneAt) / VANISH_TICKS, 0, 1);
    const portal = gone ? this.nearest("portal", player) : undefined;
    const goal = portal && { x: (portal.column + 0.5) * TILE, y: (portal.row + 0.5) * TILE - way * 4 };
    this.fox.draw(surface, player, goal ? interpolate(at, goal, Math.min(1, gone * 2)) : at, ticks, 1, 1 - gone ** 3);
    if (this.frame.done) return;
    COLOURS.filter((colour) => timeLeft(this.frame, colour)).forEach((colour, index) => {
      drawGauge(
        surface,
        at.x,
        at.y - way * (19 + index * 4),
        colour,
        timeLeft(this.frame, colour) / this.layout.timer_ticks,
      );
    });
  }

  private celebrate({ left, top, width, height }: Surface, ticks: number): void {
    if (this.time - this.doneAt > FIREWORKS_TICKS || this.time % FIREWORK_GAP >= ticks) return;
    this.burst("portal", { x: left + Math.random() * width, y: top + Math.random() * height * 0.6 });
  }

  private moveDoors(ticks: number): void {
    for (const colour of COLOURS) {
      const step = ((this.frame.colours_on & colour ? 1 : -1) * ticks) / DOOR_TICKS;
      this.opened.set(colour, clamp((this.opened.get(colour) ?? 0) + step, 0, 1));
    }
  }

  private show(event: TickEvent): void {
    const { kind, x, y, value } = event;
    const { player } = this.frame;
    const onBody = ["fail", "return", "portal", "flip", "secret"].includes(kind);
    this.burst(kind, onBody ? { x, y: y + (player.flipped ? 6 : -6) } : event);
    this.shake = Math.max(this.shake, SHAKE[kind] ?? 0);
    const stretch = STRETCH[kind];
    const impact = kind === "land" ? clamp(Math.abs(this.before.player.vy) / 140, 0.3, 1.15) : 1;
    if (stretch) this.fox.deform(stretch * impact);
    if (kind === "portal") this.doneAt = this.time;
    const spring = kind === "spring" && this.nearest("spring", player);
    if (spring) this.sprung.set(cellAt(spring.column, spring.row), this.time);
    // What a new checkpoint resets lies behind the player, and needs no marker.
    const isCheckpointReset = this.frame.events.some((other) => other.kind === "checkpoint");
    if ((kind === "on" || kind === "off") && !isCheckpointReset) this.markMoved(value);
  }

  /** Draws the eye to each door and bridge near by that has just moved. */
  private markMoved(colours: number): void {
    const moved = [...this.around(this.frame.player, MARKER_RANGE)].filter(
      ({ kind, colour }) => (kind === "door" || kind === "bridge") && colour & colours,
    );
    this.markers.show(moved);
    for (const { colour, column, row } of moved) {
      const sparks = { count: 3, colours: [rgbOf(colour), 0xffffff], speed: 1, life: 26, size: 2 };
      this.particles.add({ x: (column + 0.5) * TILE, y: (row + 0.5) * TILE }, sparks);
    }
  }

  private burst(kind: TickEvent["kind"] | "step", at: Point): void {
    const bursts = burstsOf(kind, GROUNDS[this.layout.theme].dust, this.frame.player.flipped ? -1 : 1);
    for (const burst of bursts)
      this.particles.add(at, this.reducedMotion ? { ...burst, speed: burst.speed / 3 } : burst);
  }

  private nearest(kind: LevelPiece["kind"], player: FoxView): LevelPiece | undefined {
    const distance = ({ column, row }: LevelPiece) =>
      Math.hypot((column + 0.5) * TILE - player.x, (row + 0.5) * TILE - player.y);
    return [...this.around(player, 3)]
      .filter((piece) => piece.kind === kind)
      .sort((a, b) => distance(a) - distance(b))[0];
  }

  private *around({ x, y }: Point, reach: number): Iterable<LevelPiece> {
    const { tiles } = this.terrain;
    for (let row = Math.floor(y / TILE) - reach; row <= y / TILE + reach; row++) {
      for (let column = Math.floor(x / TILE) - reach; column <= x / TILE + reach; column++) {
        const piece = tiles.pieceAt(column, row);
        if (piece && !tiles.isHidden(column, row)) yield piece;
      }
    }
  }
}

/** The cells in which a plate would look pressed. */
function pressedCells(player: FoxView, sprites: Sprite[]): Set<number> {
  const cellUnder = (x: number, y: number) => cellAt(Math.floor(x / TILE), Math.floor(y / TILE));
  const crates = sprites
    .filter(({ kind }) => kind === "crate")
    .map(({ x, y }) => cellUnder(x + TILE / 2, y + TILE / 2));
  const soles = player.y + (player.flipped ? 1 : -1);
  const standing = player.vy === 0 ? [cellUnder(player.x - 2, soles), cellUnder(player.x + 2, soles)] : [];
  return new Set([...crates, ...standing]);
}
