// The editor's picture of the level.

import { useMemo } from "preact/hooks";
import { Canvas, type Frame } from "../../boards/kit/Canvas";
import type { Checked, Drawing } from "../../engine/generated/quest";
import { texts } from "../../platform/texts";
import { type Colour, css, OUTLINE, TILE } from "../art/pixels";
import { drawDistance } from "../stage/distance";
import { drawContents } from "../stage/still";
import { type Surface, surfaceOn } from "../stage/surface";
import { Terrain } from "../stage/terrain";
import { Tiles } from "../stage/tiles";
import { anchor, cursor, middle, tool, zoom } from "./desk";
import { checked, drawing } from "./draft";
import { type Cell, sizeOf } from "./drawing";
import { Gestures } from "./gestures";

const t = texts("quest.sheet");

export function Sheet() {
  const gestures = useMemo(() => new Gestures(), []);
  const draw = useMemo(() => sheetPainter(gestures), [gestures]);
  return (
    <Canvas
      class={`quest-sheet ${tool.value}`}
      label={t("sheet")}
      draw={draw}
      onTouch={(touch) => gestures.touch(touch)}
      onWheel={(event) => gestures.wheel(event)}
      onKeyDown={(event) => gestures.key(event)}
    />
  );
}

function sheetPainter(gestures: Gestures): (frame: Frame) => boolean {
  let shown: { now: Drawing; level: Checked; terrain: Terrain } | undefined;
  return (frame) => {
    const [now, level] = [drawing.value, checked.value];
    if (!now || !level) return false;
    if (shown?.now !== now || shown.level !== level) {
      // Walls come from the drawing itself, so that they follow the pointer without waiting for the engine.
      const layout = { ...level.layout, ...sizeOf(now), theme: now.theme, walls: now.rows, veils: [] };
      shown = { now, level, terrain: new Terrain(new Tiles(layout, [], false), shown?.terrain) };
    }
    const surface = surfaceOn(frame, () => Math.round(zoom.value * frame.ratio));
    gestures.surface = surface;
    const { x, y } = middle.value && gestures.inBounds();
    surface.lookAt(x - surface.width / 2, y - surface.height / 2);
    drawDistance(surface, now.theme, now.rows.length * TILE, 0);
    drawContents(surface, shown.terrain, level.sprites);
    drawGrid(surface, now);
    const [column = -1, row = -1] = level.fault?.cell ?? [];
    if (now.rows[row]?.[column]) drawBox(surface, { column, row }, { column, row }, 0xf5484f);
    drawBox(surface, anchor.value ?? cursor.value, cursor.value, 0xffffff);
    return false;
  };
}

function drawGrid(surface: Surface, now: Drawing): void {
  const { left, top, width, height, size } = surface;
  const { columns, rows } = sizeOf(now);
  const [right, bottom] = [columns * TILE, rows * TILE];
  for (let x = Math.floor(left / TILE) * TILE; size > 1.5 && x < left + width; x += TILE)
    surface.fill(0x808080, x, top, 1 / size, height, 0.25);
  for (let y = Math.floor(top / TILE) * TILE; size > 1.5 && y < top + height; y += TILE)
    surface.fill(0x808080, left, y, width, 1 / size, 0.25);
  const outside = (x: number, y: number, across: number, down: number) => surface.fill(OUTLINE, x, y, across, down);
  outside(left, -height, width, height);
  outside(left, bottom, width, height);
  outside(-width, 0, width, bottom);
  outside(right, 0, width, bottom);
}

function drawBox(surface: Surface, from: Cell, to: Cell, colour: Colour): void {
  const [x, y] = [Math.min(from.column, to.column) * TILE, Math.min(from.row, to.row) * TILE];
  const [width, height] = [(Math.abs(from.column - to.column) + 1) * TILE, (Math.abs(from.row - to.row) + 1) * TILE];
  const { pen, size } = surface;
  surface.fill(colour, x, y, width, height, 0.15);
  for (const [line, cssPixels] of [
    [OUTLINE, 4],
    [colour, 2],
  ] as const) {
    pen.strokeStyle = css(line);
    pen.lineWidth = cssPixels / size;
    pen.strokeRect(x, y, width, height);
  }
}
