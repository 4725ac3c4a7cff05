// The editor's picture of the level.

import { useMemo } from "preact/hooks";
import { Canvas, type Frame } from "../../boards/kit/Canvas";
import type { CheckedLevel, Drawing } from "../../engine/generated/quest";
import { texts } from "../../platform/texts";
import { TILE } from "../art/pixels";
import { drawBackdrop } from "../render/backdrop";
import { drawContents } from "../render/staticLevel";
import { surfaceOn } from "../render/surface";
import { Terrain } from "../render/terrain";
import { TileMap } from "../render/tileMap";
import { checked, drawing } from "./draft";
import { boxBetween, sizeOf } from "./drawing";
import { EditorInput } from "./editorInput";
import { anchor, cursor, jumpFrom, showsWiring, tool, viewCentre, zoom } from "./editorState";
import { drawBox, drawGrid, drawJumps, drawWiring, GOLD, RED, WHITE } from "./overlays";
import { selection } from "./selection";
import { jumpReach } from "./trial";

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
    if (showsWiring.value) drawWiring(surface, level.circuits, cursor.value);
    if (jumpFrom.value && jumpReach.value) drawJumps(surface, jumpReach.value);
    const [column, row] = level.fault?.cell ?? [];
    if (column !== undefined && row !== undefined) {
      drawBox(surface, { column: column - 0.5, row: row - 0.5, columns: 2, rows: 2 }, RED);
    }
    if (tool.value === "select" && selection.value) drawBox(surface, selection.value, GOLD, true);
    drawBox(surface, boxBetween(anchor.value ?? cursor.value, cursor.value), WHITE);
    return false;
  };
}
