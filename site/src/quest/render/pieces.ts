// Draws what stays in its tile, as the latest frame has it.

import type { LevelPiece, RunFrame } from "../../engine/generated/quest";
import * as art from "../art/fixtures";
import { GROUNDS } from "../art/grounds";
import { mechanismPicture, rgbOf, type Shape } from "../art/mechanisms";
import { glow, mix, OUTLINE, type Picture, TILE } from "../art/pixels";
import type { Surface, Transform } from "./surface";
import { cellAt, type TileMap } from "./tileMap";

export interface PieceState
  extends Pick<RunFrame, "colours_on" | "switched" | "timers" | "crumbles" | "passable" | "taken" | "checkpoint"> {
  /** In ticks, for what only decorates. */
  time: number;
  owned: readonly number[];
  /** How far each colour's doors have opened, from 0 to 1. */
  opened: ReadonlyMap<number, number>;
  /** When the spring in a cell last threw the player. */
  sprung: ReadonlyMap<number, number>;
  /** The cells of the plates that something is on. */
  pressed: ReadonlySet<number>;
}

export const AT_REST: PieceState = {
  time: 0,
  colours_on: 0,
  switched: 0,
  timers: [],
  crumbles: [],
  passable: [],
  taken: [],
  checkpoint: [],
  owned: [],
  opened: new Map(),
  sprung: new Map(),
  pressed: new Set(),
};

export function drawPieces(surface: Surface, tiles: TileMap, state: PieceState): void {
  for (const piece of tiles.inView(surface)) drawPiece(surface, tiles, state, piece);
}

function drawPiece(surface: Surface, tiles: TileMap, state: PieceState, piece: LevelPiece): void {
  const { kind, column, row, colour, side } = piece;
  const { time } = state;
  const [x, y, cell] = [column * TILE + TILE / 2, row * TILE + TILE / 2, cellAt(column, row)];
  const up = side === "ceiling" ? -1 : 1;
  const isHere = ([atColumn, atRow]: number[]) => atColumn === column && atRow === row;
  // The lowest row of an outlined picture is its line, which lies in the ground.
  const stand = (picture: Picture, sunk = 1) => surface.put(picture, x, y + up * (TILE / 2 + sunk), { up });
  const centre = (picture: Picture, transform: Transform = {}, dx = 0, dy = 0) =>
    surface.put(picture, x + dx, y + dy + (picture.height >> 1) * (transform.up ?? 1), transform);
  const shape = (name: Shape) => mechanismPicture(name, colour);

  switch (kind) {
    case "gem": {
      if (state.taken.includes(piece.number)) return;
      const owned = state.owned.includes(piece.number);
      const bob = Math.sin(time / 16 + column) * 1.2;
      if (!owned) centre(glow(0xff9ed2), { alpha: 0.6 }, 0, bob);
      centre(art.gemPicture(time + column * 9, owned), { alpha: owned ? 0.8 : 1 }, 0, bob);
      return;
    }
    case "portal":
      centre(glow(0xc9a8ff), { across: 1.5, up: 1.5, alpha: 0.8 + 0.2 * Math.sin(time / 12) }, 0, -5 * up);
      stand(art.portalPicture(time));
      return;
    case "checkpoint":
      surface.put(art.flagPicture(isHere(state.checkpoint), time), x + 2, y + up * 5, { up });
      return;
    case "spikes": {
      const turn = { floor: 0, ceiling: 0, left: 1, right: -1 }[side];
      if (turn) surface.put(art.spikesPicture(), x - turn * 6, y, { turn });
      else stand(art.spikesPicture(), 2);
      return;
    }
    case "spring":
      stand(art.springPicture(time - (state.sprung.get(cell) ?? -Infinity)));
      return;
    case "flame":
      stand(art.nozzlePicture());
      return;
    case "cannon_left":
    case "cannon_right":
      centre(art.cannonPicture(), { across: kind === "cannon_left" ? -1 : 1 });
      return;
    case "rail_across":
    case "rail_down":
      surface.put(art.railPicture(kind === "rail_across"), x, y + TILE / 2, { alpha: 0.7 });
      return;
    case "gravity_up":
    case "gravity_down": {
      const way = kind === "gravity_up" ? 1 : -1;
      centre(glow(way > 0 ? 0x6ef0ff : 0xffc04d), { across: 0.625, up: 0.625 });
      centre(art.gravityPicture(way > 0), { up: way }, 0, -way * Math.abs(Math.sin(time / 14 + column * 0.4)) * 1.5);
      return;
    }
    case "crumble": {
      const crumble = state.crumbles.find((each) => isHere([each.column, each.row]));
      const { dust } = GROUNDS[tiles.layout.theme];
      if (crumble?.fallen || state.passable.some(isHere)) centre(art.rubblePicture(dust), { alpha: 0.6 });
      else centre(art.crumblePicture(dust), {}, crumble ? Math.sin(time * 1.9 + column) * 0.8 : 0);
      return;
    }
    case "door":
    case "bridge": {
      const opened = state.opened.get(colour) ?? 0;
      const solid = state.passable.some(isHere) ? 0 : kind === "door" ? 1 - opened : opened;
      if (solid < 1) {
        // The meadow's hills are as bright as the colours, so an outline needs a paler pane there.
        const [pale, pane, line] = tiles.layout.theme === "meadow" ? [0.9, 0.5, 0.9] : [0.6, 0.22, 0.75];
        surface.fill(mix(rgbOf(colour), 0xffffff, pale), column * TILE, row * TILE, TILE, TILE, pane);
        centre(shape("gap"), { alpha: line });
      }
      if (solid > 0) centre(shape(kind), { across: solid, up: solid });
      return;
    }
    case "switch":
      stand(shape(state.switched & colour ? "switch_on" : "switch_off"));
      return;
    case "timer": {
      const left = timeLeft(state, colour);
      stand(shape(left ? "timer_on" : "timer_off"));
      if (left) drawGauge(surface, x, y - up * 10, colour, left / tiles.layout.timer_ticks);
      return;
    }
    case "plate":
      stand(shape(state.pressed.has(cell) ? "plate_on" : "plate_off"));
      surface.put(shape("badge"), x, y + up * (TILE / 2 + 1) + (up > 0 ? 5 : 0));
      return;
  }
}

export function timeLeft({ timers }: Pick<RunFrame, "timers">, colour: number): number {
  return timers[Math.log2(colour)] ?? 0;
}

/** What remains of a timed switch's time. */
export function drawGauge(surface: Surface, x: number, y: number, colour: number, part: number): void {
  surface.fill(OUTLINE, x - 7, y - 2, 14, 4);
  surface.fill(rgbOf(colour), x - 6, y - 1, surface.snap(12 * part), 2);
  surface.fill(0xffffff, x - 6, y - 1, surface.snap(12 * part), 1, 0.5);
}
