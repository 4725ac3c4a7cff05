// Scenery for pictures that are no levels and must show before Python is up: the map and the home page's card.

import type { LevelLayout, LevelPiece, Theme, TileKind } from "../../engine/generated/quest";

export function decorativeLayout(theme: Theme, walls: string[], pieces: LevelPiece[]): LevelLayout {
  const words = { en: "", de: "" };
  const columns = walls[0]?.length ?? 0;
  return {
    title: words,
    hint: words,
    theme,
    columns,
    rows: walls.length,
    walls,
    pieces,
    hidden_rooms: [],
    gems: 0,
    timer_ticks: 0,
  };
}

export function makePiece(kind: TileKind, column: number, row: number, number = -1): LevelPiece {
  return { kind, column, row, colour: 0, side: "floor", number };
}
