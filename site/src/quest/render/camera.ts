// Keeps the player in view, with more room on the side that they are heading for and as little solid rock as can be.

import type { FoxView } from "../../engine/generated/quest";
import { clamp, TILE } from "../art/pixels";
import { type Area, OpenSpace, type Span } from "./framing";
import type { Point, Surface } from "./surface";
import type { TileMap } from "./tileMap";

/** How far the middle of the view lies ahead of the player and above, as fractions of the view. */
const LEAD = 0.14;
const HEADROOM = 0.14;
/** Where gravity flips, what is overhead is the next floor. */
const FLIPPING_HEADROOM = 0.24;
/** How far an upright view sees below the fox, even from close up, before it has any headroom. */
const DEPTH = 12 * TILE;
/** A jump from level ground stays within this, and so does not move the view. */
const SLACK = 34;
/** How far the view goes beyond an open side, and beyond the top, which the buttons lie over. */
const MARGIN = 3 * TILE;
/** How much of the rock around the open space is shown, at least. */
const RIM = 2 * TILE;
/** How fast the view makes way for open space that comes into sight, and gives up what has left it. */
const [OPENING, CLOSING] = [0.06, 0.025];
const PEEK_AFTER_TICKS = 24;
/** Between these ticks of a fall, the view gives up its headroom and makes room for what lies over it. */
const [LONG_FALL_FROM, LONG_FALL_TO] = [12, 36];

/** Half the width and half the height of a box that holds the fox's picture, whose middle is this far above its feet. */
const FOX_REACH = TILE;
/** How far from an overlay the view tries to keep the fox. */
const CLEARANCE = 2 * TILE;

/** How far buttons and captions reach into the view from each side, in CSS pixels. */
export type Insets = Record<"left" | "right" | "top" | "bottom", number>;

export class Camera {
  private middle: Point | undefined;
  private lead = 0;
  private footing = 0;
  private crouched = 0;
  private fallen = 0;
  /** The open space around the view, followed slowly so that a niche or a shaft does not jerk the picture. */
  private readonly open: Partial<Area> = {};
  private readonly openSpace = new OpenSpace();

  private readonly flips: boolean;

  /** `tiles` is replaced when a hidden room is found. */
  constructor(public tiles: TileMap) {
    this.flips = tiles.layout.pieces.some(({ kind }) => kind === "gravity_up");
  }

  /** The top left corner of the view. */
  follow(
    { width, height, size }: Pick<Surface, "width" | "height" | "size">,
    insets: Insets,
    player: FoxView,
    at: Point,
    ticks: number,
  ): Point {
    const ease = (rate: number) => 1 - (1 - rate) ** ticks;
    const way = player.flipped ? -1 : 1;
    const airborne = player.pose === "jump" || player.pose === "fall";
    if (!this.middle) this.lead = player.facing * width * LEAD;
    if (player.vx) this.lead += (Math.sign(player.vx) * width * (LEAD + 0.04) - this.lead) * ease(0.025);
    const free = this.middle && airborne ? clamp((this.footing - at.y) * way, 0, SLACK) : 0;
    if (player.pose !== "fail") this.footing = at.y + way * free;
    this.crouched = player.pose === "crouch" ? this.crouched + ticks : 0;

    const falling = free === 0 && airborne ? Math.max(0, player.vy * way - 80) * 0.6 : 0;
    const spare = width < 1.2 * height ? Math.max(0, height / 2 - DEPTH) : Infinity;
    const headroom = this.flips ? height * FLIPPING_HEADROOM : Math.min(height * HEADROOM, spare);
    const peek = this.crouched > PEEK_AFTER_TICKS ? height * 0.28 + headroom : 0;
    this.fallen = falling ? this.fallen + ticks : 0;
    const longFall = clamp((this.fallen - LONG_FALL_FROM) / (LONG_FALL_TO - LONG_FALL_FROM), 0, 1);
    const ahead = falling + peek - headroom + longFall * (headroom + (way < 0 ? insets.top : insets.bottom) / size / 2);
    const { layout, sealed } = this.tiles;
    const [west, east] = [sealed.left ? 0 : -MARGIN, layout.columns * TILE + (sealed.right ? 0 : MARGIN)];
    const floor = layout.rows * TILE;
    const [north, south] = floor > height ? [-MARGIN, floor + TILE] : [0, floor];
    // Keeping the fox uncovered comes before staying inside the level, but the view follows no fall out of it.
    const fox = { x: at.x, y: Math.min(at.y - way * FOX_REACH, floor) };
    const uncovered = ({ x, y }: Point, clearance: number): Point => {
      const room = (inset: number) => FOX_REACH + (inset && inset / size + clearance);
      return {
        x: clamp(x, fox.x - width / 2 + room(insets.right), fox.x + width / 2 - room(insets.left)),
        y: clamp(y, fox.y - height / 2 + room(insets.bottom), fox.y + height / 2 - room(insets.top)),
      };
    };
    const inLevel = {
      x: within(at.x + this.lead, width, west, east, 0.5),
      y: within(this.footing + way * ahead, height, north, south, 0.7),
    };
    const view: Area = {
      x: [inLevel.x - width / 2, inLevel.x + width / 2],
      y: [inLevel.y - height / 2, inLevel.y + height / 2],
    };
    const open = this.openSpace.around(this.tiles, view);
    // The view leaves only lines that are rock from edge to edge, so this hides nothing.
    const framed = (axis: "x" | "y", covered: number, limits: Span) => {
      const [from, to] = open[axis];
      const [oldFrom, oldTo] = this.open[axis] ?? [from, to];
      const span: Span = [
        Math.min(oldFrom + (from - oldFrom) * ease(from < oldFrom ? OPENING : CLOSING), fox[axis] - FOX_REACH),
        Math.max(oldTo + (to - oldTo) * ease(to > oldTo ? OPENING : CLOSING), fox[axis] + FOX_REACH),
      ];
      this.open[axis] = span;
      // Where the level has no wall, its limit ends the open space.
      const first = span[0] < limits[0] ? Math.min(limits[0], view[axis][0]) : span[0] - RIM - covered / size;
      const last = span[1] > limits[1] ? Math.max(limits[1], view[axis][1]) : span[1] + RIM;
      return within(inLevel[axis], view[axis][1] - view[axis][0], first, last, 0.5);
    };
    const wanted = { x: framed("x", 0, [west, east]), y: framed("y", insets.top, [north, south]) };
    const goal = uncovered(wanted, CLEARANCE);
    const { x, y } = this.middle ?? goal;
    const middle = uncovered({ x: x + (goal.x - x) * ease(0.14), y: y + (goal.y - y) * ease(0.1) }, 0);
    this.middle = middle;
    return { x: middle.x - width / 2, y: middle.y - height / 2 };
  }
}

/** Clamps the middle of a view to the level. If the level is smaller, `before` is the share of the gap in front of it. */
function within(middle: number, view: number, from: number, to: number, before: number): number {
  const spare = view - (to - from);
  return spare < 0 ? clamp(middle, from + view / 2, to - view / 2) : from + view / 2 - spare * before;
}
