// The home page's picture: a fox on a track without end. It follows a fixed path, since Python is not up yet.

import { useMemo } from "preact/hooks";
import { Canvas, type Frame } from "../boards/kit/Canvas";
import type { Pose } from "../engine/generated/quest";
import { reducedMotion } from "../platform/settings";
import { TILE } from "./art/pixels";
import { drawBackdrop } from "./render/backdrop";
import { burstsOf } from "./render/bursts";
import { decorativeLayout, makePiece } from "./render/decorativeLayout";
import { FoxAnimation } from "./render/foxAnimation";
import { Particles } from "./render/particles";
import { AT_REST, drawPieces } from "./render/pieces";
import { drawSprite } from "./render/sprites";
import { surfaceOn } from "./render/surface";
import { Terrain } from "./render/terrain";
import { TileMap } from "./render/tileMap";

const ROWS = 14;
const LAP = 32;
/** How high the ground is in each column of a lap. */
const GROUND = "33333333222255555550000333333333";
/** Where each leap begins and ends, in tiles along the lap, and how high it arches. A gem hangs at its top. */
const LEAPS = [
  { from: 7, to: 13, arch: 2.6 },
  { from: 18.4, to: 24.4, arch: 2.8 },
  { from: 26, to: 31, arch: 3 },
];
const SPIKES = [8, 9, 10, 11];
const BEETLE = 28;
const TILES_PER_MS = 0.009;
const POSED_AT = 9.3;

const groundAt = (along: number) => (ROWS - Number(GROUND[Math.floor(along) % LAP])) * TILE;

function solesAt(along: number): number {
  const leap = LEAPS.find(({ from, to }) => along % LAP > from && along % LAP < to);
  if (!leap) return groundAt(along);
  const part = ((along % LAP) - leap.from) / (leap.to - leap.from);
  return groundAt(leap.from) * (1 - part) + groundAt(leap.to) * part - 4 * leap.arch * TILE * part * (1 - part);
}

/** One lap, with a copy before and after it. */
function track(): TileMap {
  const walls = Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: 3 * LAP }, (_, column) => (row * TILE >= groundAt(column) ? "#" : ".")).join(""),
  );
  const pieces = [0, 1, 2].flatMap((lap) => [
    ...SPIKES.map((column) => makePiece("spikes", lap * LAP + column, groundAt(column) / TILE - 1)),
    ...LEAPS.map(({ from, to }, number) => {
      const middle = (from + to) / 2;
      return makePiece(
        "gem",
        lap * LAP + Math.floor(middle),
        Math.floor(solesAt(middle) / TILE) - 1,
        lap * LEAPS.length + number,
      );
    }),
  ]);
  return new TileMap(decorativeLayout("meadow", walls, pieces), []);
}

function previewPainter(): (frame: Frame) => boolean {
  const terrain = new Terrain(track());
  const fox = new FoxAnimation("fox");
  const particles = new Particles();
  let [run, last, gems, wasUp] = [POSED_AT, 0, 0, true];
  return (frame) => {
    const ms = reducedMotion.value ? 0 : Math.min(50, frame.now - last);
    last = frame.now;
    run += ms * TILES_PER_MS;
    const [along, ticks, time] = [run % LAP, ms * 0.06, (run / TILES_PER_MS) * 0.06];
    const surface = surfaceOn(frame, (width) => Math.round(width / 100));
    // The backdrop and the particles go on, while the track starts over with each lap.
    const top = ROWS * TILE - 4 - surface.height;
    const look = (tiles: number) => surface.lookAt(tiles * TILE - surface.width * 0.35, top);
    look(run);
    drawBackdrop(surface, "meadow", ROWS * TILE, time);

    look(LAP + along);
    const passed = LEAPS.filter(({ from, to }) => along > (from + to) / 2).length;
    const taken = Array.from({ length: LEAPS.length + passed }, (_, number) => number);
    terrain.draw(surface);
    drawPieces(surface, terrain.tiles, { ...AT_REST, time, taken });
    for (const lap of [0, 1]) {
      const [x, y] = [(lap * LAP + BEETLE) * TILE + Math.sin(time / 40) * 5, groundAt(BEETLE) - 6];
      const facing = Math.cos(time / 40) < 0 ? -1 : 1;
      drawSprite(
        surface,
        terrain.tiles,
        { id: 0, kind: "beetle", x, y, width: 8, height: 6, facing, flipped: false },
        time,
      );
    }

    look(run);
    const at = { x: run * TILE, y: solesAt(along) };
    const up = LEAPS.some(({ from, to }) => along > from && along < to);
    const pose: Pose = up ? (solesAt(along + 0.01) < at.y ? "jump" : "fall") : "run";
    if (up !== wasUp) {
      fox.deform(up ? 0.35 : -0.35);
      for (const burst of burstsOf(up ? "jump" : "land", 0xd9b98a, 1)) particles.add(at, burst);
    }
    if (passed > gems) for (const burst of burstsOf("gem", 0, 1)) particles.add({ x: at.x, y: at.y - 6 }, burst);
    [gems, wasUp] = [passed, up];
    fox.draw(surface, { ...at, vx: 72, vy: 0, facing: 1, pose, flipped: false }, at, ticks || 20);
    particles.draw(surface, ticks);
    return !reducedMotion.value;
  };
}

export default function Preview() {
  return <Canvas draw={useMemo(previewPainter, [])} />;
}
