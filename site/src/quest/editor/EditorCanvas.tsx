// The editor's picture of the level.

import { useMemo } from "preact/hooks";
import { Canvas, type Frame } from "../../boards/kit/Canvas";
import type { CheckedLevel, Drawing } from "../../engine/generated/quest";
import { texts } from "../../platform/texts";
import { css, OUTLINE, type Rgb, TILE } from "../art/pixels";
import { drawBackdrop } from "../render/backdrop";
import { drawContents } from "../render/staticLevel";
import { type Surface, surfaceOn } from "../render/surface";
import { Terrain } from "../render/terrain";
import { TileMap } from "../render/tileMap";
import { checked, drawing } from "./draft";
import { type Cell, sizeOf } from "./drawing";
import { EditorInput } from "./editorInput";
import { anchor, cursor, tool, viewCentre, zoom } from "./editorState";

const t = texts("quest.editorCanvas");

export function EditorCanvas() {
  const input = useMemo(() => new EditorInput(), []);
  const draw = useMemo(() => levelPainter(input), [input]);
  return (
    <Canvas
      class={`quest-editor-canvas ${tool.value}`}
      label={t("label")}
      draw={draw}
      onPointer={(touch) => input.touch(touch)}
      onWheel={(event) => input.wheel(event)}
      onKeyDown={(event) => input.key(event)}
    />
  );
}

function levelPainter(input: EditorInput): (frame: Frame) => boolean {
  let shown: { now: Drawing; level: CheckedLevel; terrain: Terrain } | undefined;
  return (frame) => {
    const [now, level] = [drawing.value, checked.value];
    if (!now || !level) return false;
    if (shown?.now !== now || shown.level !== level) {
      // Walls come from the drawing itself, so that they follow the pointer without waiting for the engine.
      const layout = { ...level.layout, ...sizeOf(now), theme: now.theme, walls: now.rows, hidden_rooms: [] };
      shown = { now, level, terrain: new Terrain(new TileMap(layout, [], false), shown?.terrain) };
    }
    const surface = surfaceOn(frame, () => Math.round(zoom.value * frame.ratio));
    input.surface = surface;
    const { x, y } = viewCentre.value && input.inBounds();
    surface.lookAt(x - surface.width / 2, y - surface.height / 2);
    drawBackdrop(surface, now.theme, now.rows.length * TILE, 0);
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

function drawBox(surface: Surface, from: Cell, to: Cell, colour: Rgb): void {
  const [x, y] = [Math.min(from.column, to.column) * TILE, Math.min(from.row, to.row) * TILE];
  const [width, height] = [(Math.abs(from.column - to.column) + 1) * TILE, (Math.abs(from.row - to.row) + 1) * TILE];
  const { context, size } = surface;
  surface.fill(colour, x, y, width, height, 0.15);
  for (const [line, cssPixels] of [
    [OUTLINE, 4],
    [colour, 2],
  ] as const) {
    context.strokeStyle = css(line);
    context.lineWidth = cssPixels / size;
    context.strokeRect(x, y, width, height);
  }
}
