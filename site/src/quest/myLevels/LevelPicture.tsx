import { useEffect, useMemo, useState } from "preact/hooks";
import { Canvas, type Frame } from "../../boards/kit/Canvas";
import type { LevelPicture as Picture } from "../../engine/generated/my_levels";
import { callWithRetry } from "../../engine/retry";
import { clamp, TILE } from "../art/pixels";
import { drawBackdrop } from "../render/backdrop";
import { drawStaticLevel } from "../render/staticLevel";
import { surfaceOn } from "../render/surface";
import { Terrain } from "../render/terrain";
import { TileMap } from "../render/tileMap";
import type { LevelRow } from "./storedLevels";

/** About so many tiles are shown across. A smaller level is enlarged, down to the second number. */
const [MOST_COLUMNS, FEWEST_COLUMNS] = [34, 14];

/** Its world's sky shows until Python has answered, and for a level that cannot be read. */
export function LevelPicture({ row: { text, theme } }: { row: LevelRow }) {
  const [picture, setPicture] = useState<Picture>();
  useEffect(() => {
    callWithRetry("my_levels.picture", { saved: text }).then(setPicture, () => setPicture(undefined));
  }, [text]);
  const draw = useMemo(() => {
    const terrain = picture && new Terrain(new TileMap(picture.layout, []));
    const { columns = MOST_COLUMNS, rows = 0, pieces = [] } = picture?.layout ?? {};
    const start = pieces.find(({ kind }) => kind === "start") ?? { column: 0, row: rows };
    return (frame: Frame) => {
      const across = clamp(columns + 2, FEWEST_COLUMNS, MOST_COLUMNS) * TILE;
      const surface = surfaceOn(frame, (width) => Math.round(width / across));
      const [spareX, spareY] = [columns * TILE - surface.width, rows * TILE - surface.height];
      surface.lookAt(
        spareX < 0 ? spareX / 2 : clamp(start.column * TILE - surface.width / 4, 0, spareX),
        spareY < 0 ? spareY + TILE : clamp(start.row * TILE - surface.height * 0.7, 0, spareY),
      );
      if (terrain) drawStaticLevel(surface, terrain, picture.sprites);
      else drawBackdrop(surface, theme, 0, 0);
      return false;
    };
  }, [picture, theme]);
  return <Canvas draw={draw} />;
}
