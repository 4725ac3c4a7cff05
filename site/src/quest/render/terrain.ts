// Walls, ladders and ledges, painted in chunks as they come into view and kept while they are near.

import { canvasResets } from "../../boards/kit/canvasResets";
import { GROUNDS, type Ground, type Spot } from "../art/grounds";
import { hash } from "../art/noise";
import { bitmap, contextOf, cycle, memoize, mix, OUTLINE, type Picture, paint, TILE } from "../art/pixels";
import type { Surface } from "./surface";
import { cellAt, type TileMap } from "./tileMap";

const SPAN = 8;
const SIZE = SPAN * TILE;
/** How many tiles away the air still changes the look of a wall. */
const REACH = 2;
const DEEPEST = REACH * TILE;
const MAX_CHUNKS = 400;

const AIR = ".";
const CAVE = "c";
const MARKS: Partial<Record<string, string>> = { ladder: "H", ledge: "-", false_wall: "+" };
const LADDER = "kak..kbk kakkkkbk kaaaaabk kaccccbk kak..kbk kakkkkbk kaaaaabk kaccccbk";
const LEDGE = "aaaaaaaa bbbbbbbc cccccccc kkkkkkkk";
const LEDGE_ENDS = ["ka kb kc kk", "ak bk ck kk"];
const BRACKETS = ["bbbck bbck. bck.. ck... k....", "kcbbb .kcbb ..kcb ...kc ....k"];
const CRACK = "....k... ...k.... ...kk... ..k..k.. .....k.. ....k...";

const decorations = memoize((ground: Ground) => memoize((text: string) => bitmap(text, ground.colourKey)));

/** A character for each tile of a chunk and its surroundings, row by row. */
interface Marks {
  /** `#` for wall and `?` for a false one, `*` for a piece that is not drawn here, and otherwise as in level text. */
  tiles: string;
  caves: string;
}

interface Chunk {
  /** What it was painted from. */
  marks: Marks;
  /** `canvasResets` when it was painted. */
  resets: number;
  picture: Picture | undefined;
}

export class Terrain {
  private readonly chunks = new Map<number, Chunk>();
  private readonly reusable: Map<number, Chunk> | undefined;

  /** Chunks that look the same in `earlier` are not painted again. */
  constructor(
    readonly tiles: TileMap,
    earlier?: Terrain,
  ) {
    this.reusable = earlier?.tiles.layout.theme === tiles.layout.theme ? earlier.chunks : undefined;
  }

  draw(surface: Surface, alpha = 1): void {
    const { context, left, top, width, height } = surface;
    context.globalAlpha = alpha;
    let drawn = 0;
    for (let down = Math.floor(top / SIZE); down * SIZE < top + height; down++) {
      for (let across = Math.floor(left / SIZE); across * SIZE < left + width; across++, drawn++) {
        const { picture } = this.chunk(across, down);
        if (picture) context.drawImage(picture, across * SIZE, down * SIZE);
      }
    }
    context.globalAlpha = 1;
    for (const key of this.chunks.keys()) {
      if (this.chunks.size <= Math.max(MAX_CHUNKS, 2 * drawn)) break;
      this.chunks.delete(key);
    }
  }

  private chunk(across: number, down: number): Chunk {
    const key = cellAt(across, down);
    let chunk = this.chunks.get(key);
    const resets = canvasResets.peek();
    if (chunk?.resets !== resets) {
      const ground = GROUNDS[this.tiles.layout.theme];
      const marks = this.marksAround(across * SPAN, down * SPAN, ground);
      const reusable = this.reusable?.get(key);
      chunk =
        reusable?.resets === resets && reusable.marks.tiles === marks.tiles && reusable.marks.caves === marks.caves
          ? reusable
          : { marks, resets, picture: paintChunk(ground, marks, across, down) };
      this.chunks.set(key, chunk);
    }
    return chunk;
  }

  private marksAround(firstColumn: number, firstRow: number, ground: Ground): Marks {
    const marks = { tiles: "", caves: "" };
    for (let row = firstRow - REACH; row < firstRow + SPAN + REACH; row++) {
      for (let column = firstColumn - REACH; column < firstColumn + SPAN + REACH; column++) {
        const kind = this.tiles.pieceAt(column, row)?.kind;
        if (this.tiles.isWall(column, row)) marks.tiles += kind === "false_wall" ? "?" : "#";
        else marks.tiles += kind ? (MARKS[kind] ?? "*") : AIR;
        marks.caves += ground.cave && this.tiles.isCave(column, row) ? CAVE : AIR;
      }
    }
    return marks;
  }
}

function paintChunk(ground: Ground, marks: Marks, across: number, down: number): Picture | undefined {
  if (!/[^.*]/.test(marks.tiles + marks.caves)) return undefined;
  const index = (column: number, row: number) => (row + REACH) * (SPAN + 2 * REACH) + column + REACH;
  const mark = (column: number, row: number) => marks.tiles[index(column, row)];
  const behind = (column: number, row: number, spot: Spot) =>
    marks.caves[index(column, row)] === CAVE ? ground.cave?.(spot) : undefined;
  const wall = (column: number, row: number) => mark(column, row) === "#" || mark(column, row) === "?";
  const airAround = Array.from({ length: SPAN * SPAN }, (_, tile) =>
    airNear(wall, tile % SPAN, Math.floor(tile / SPAN)),
  );

  const picture = paint(SIZE, SIZE, (x, y) => {
    const [column, row, inX, inY] = [x >> 3, y >> 3, x & 7, y & 7];
    const spot = { x: across * SIZE + x, y: down * SIZE + y, depth: DEEPEST, up: DEEPEST, down: DEEPEST };
    if (mark(column, row) === "+") return mix(ground.surface({ ...spot, depth: 6 }), OUTLINE, 0.6);
    if (!wall(column, row)) return behind(column, row, spot);
    const isCorner = inX % 7 === 0 && inY % 7 === 0;
    if (isCorner && !wall(column + (inX ? 1 : -1), row) && !wall(column, row + (inY ? 1 : -1)))
      return behind(column + (inX ? 1 : -1), row, spot);
    for (const air of cycle(airAround, row * SPAN + column)) {
      const dx = Math.max(air.column * TILE - x - 1, x - air.column * TILE - TILE, 0);
      const dy = Math.max(air.row * TILE - y - 1, y - air.row * TILE - TILE, 0);
      spot.depth = Math.min(spot.depth, Math.sqrt(dx * dx + dy * dy));
      if (air.column !== column) continue;
      if (air.row < row) spot.up = Math.min(spot.up, dy);
      else spot.down = Math.min(spot.down, dy);
    }
    return ground.surface(spot);
  });

  const context = contextOf(picture);
  const art = decorations(ground);
  for (let row = 0; row < SPAN; row++) {
    for (let column = 0; column < SPAN; column++) {
      const [x, y, here] = [column * TILE, row * TILE, mark(column, row)];
      const random = (seed: number) => hash(across * SPAN + column, down * SPAN + row, seed);
      if (here === "H") context.drawImage(art(LADDER), x, y);
      if (
        here === "?" &&
        !(wall(column - 1, row) && wall(column + 1, row) && wall(column, row - 1) && wall(column, row + 1))
      ) {
        context.drawImage(art(CRACK), x, y + 1);
      }
      if (here === "-") {
        context.drawImage(art(LEDGE), x, y);
        [-1, 1].forEach((side, end) => {
          if (wall(column + side, row)) context.drawImage(art(cycle(BRACKETS, end)), x + end * 3, y + 3);
          else if (mark(column + side, row) !== "-") context.drawImage(art(cycle(LEDGE_ENDS, end)), x + end * 6, y);
        });
      }
      if (here !== AIR) continue;
      const grow = (texts: string[], standing: boolean) => {
        const grown = art(cycle(texts, random(2) * texts.length));
        context.drawImage(
          grown,
          x + Math.floor(random(3) * (TILE + 1 - grown.width)),
          standing ? y + TILE - grown.height : y,
        );
      };
      if (wall(column, row + 1) && random(1) < ground.lushness) grow(ground.standing, true);
      else if (wall(column, row - 1) && !wall(column, row + 1) && random(1) < 0.35) grow(ground.hanging, false);
    }
  }
  return picture;
}

function airNear(wall: (column: number, row: number) => boolean, middle: number, level: number) {
  const found: { column: number; row: number }[] = [];
  if (!wall(middle, level)) return found;
  for (let row = level - REACH; row <= level + REACH; row++) {
    for (let column = middle - REACH; column <= middle + REACH; column++) {
      if (!wall(column, row)) found.push({ column, row });
    }
  }
  return found;
}
