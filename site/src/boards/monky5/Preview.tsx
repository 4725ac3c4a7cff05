import { useMemo } from "preact/hooks";
import { dark, reducedMotion } from "../../platform/settings";
import { Canvas, type Frame } from "../kit/Canvas";
import { TileAnimator } from "./animation";
import { drawTable } from "./drawTable";
import { drawTiles } from "./drawTiles";
import { drawGlow, drawSparks, markLit, withWinAnimation } from "./winAnimation";

// A short game for three, which the first player wins on a diagonal.
const MOVES = "0,1 1,0 -1,1 -1,0 1,1 0,-1 1,2 2,1 -1,-1 -2,-1 2,2 -2,0 3,1 0,2 3,2 2,3".split(" ");
const ROWS = [["-2,-1", "-1,0", "0,1", "1,2", "2,3"]];
const TURN_MS = 700;
const TURNS = MOVES.length + 5;

const tilesAfter = (turns: number) => [0, 1, 2].map((seat) => MOVES.slice(0, turns).filter((_, at) => at % 3 === seat));

export function Preview() {
  const demo = useMemo(() => ({ animator: new TileAnimator(), turn: -1, began: performance.now() - 8 * TURN_MS }), []);
  const draw = (frame: Frame) => {
    const { context, width, height, ratio, now } = frame;
    const still = reducedMotion.value;
    const turn = still ? MOVES.length : Math.floor((now - demo.began) / TURN_MS) % TURNS;
    if (turn !== demo.turn) {
      const time = (ms: number) => (still ? 0 : ms);
      demo.animator.show(
        { tiles: tilesAfter(turn), first: 0, stockPosition: (_, [x, y]) => [x + 1, y + 2], time },
        now,
      );
    }
    demo.turn = turn;
    // The view draws back as the group grows, and closes in again once the tiles are gone.
    const turns = ((now - demo.began) / TURN_MS) % TURNS;
    const far = still ? 1 : turns < 1 ? (1 - turns) ** 2 : Math.min(1, (turns - 1) / (MOVES.length - 2));
    const unit = Math.min(width / (4.2 + 2.6 * far), height / (3.7 + 2 * far));
    drawTable(frame, [width / 2 - (far * unit) / 2, height / 2 + far * unit], unit, dark.value);
    const won = turn < MOVES.length ? 0 : still ? Infinity : now - demo.animator.landedAt;
    const tiles = withWinAnimation(demo.animator.at(now).tiles, ROWS, won);
    drawGlow(context, tiles, unit * ratio);
    drawTiles(context, tiles, unit * ratio, dark.value, ({ lit }) => lit && markLit(context, lit));
    drawSparks(context, ROWS, won);
    return !still;
  };
  return <Canvas draw={draw} />;
}
