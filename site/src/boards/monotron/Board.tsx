import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Board, RideEntry, Territory } from "../../engine/generated/monotron";
import { letterOf } from "../../platform/keys";
import { sound, type Tone } from "../../platform/sound";
import { texts } from "../../platform/texts";
import { animationTime } from "../kit/animation";
import type { BoardProps } from "../kit/board";
import { Canvas, type CanvasPointer, type Frame } from "../kit/Canvas";
import { useArrowKeys } from "../kit/useArrowKeys";
import { type Ride, TrailAnimator } from "./animation";
import { CellTable } from "./CellTable";
import { Controls } from "./Controls";
import { drawCoordinates, drawGrid, drawTrails } from "./drawArena";
import { drawDraft, drawPlayed, drawSpawns } from "./drawDraft";
import { drawTerritory } from "./drawTerritory";
import { cellAt, fitArena, type Point } from "./geometry";
import { hasStarted, steer, steerTo, stepBack, TURBO, toggleTurbo } from "./steering";
import { Tracker } from "./Tracker";
import "./monotron.css";

const t = texts("monotron.board");

const ARROW_KEYS: Record<string, string> = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };

export default function MonotronBoard(props: BoardProps<Board, RideEntry, Territory>) {
  const { view, entry, pick, play, played, overlay } = props;
  const { board } = view;
  const root = useRef<HTMLDivElement>(null);
  const touched = useRef<string | undefined>(undefined);
  const animator = useMemo(() => new TrailAnimator(), []);

  useLayoutEffect(() => {
    sound(...animator.show(board.riders, board.seat, performance.now(), animationTime).flatMap(rideSounds));
  }, [animator, board]);

  const draw = ({ context, width, height, now }: Frame) => {
    const { unit, left, top } = fitArena(width, height);
    const shown = animator.at(now);
    context.translate(left, top);
    context.scale(unit, unit);
    drawGrid(context);
    drawCoordinates(context);
    if (overlay) drawTerritory(context, overlay);
    drawSpawns(context, board.spawns, entry && !hasStarted(board, entry) ? board.seat : null);
    drawTrails(context, shown.trails);
    const head = board.riders[board.seat]?.trail.at(-1);
    if (played) drawPlayed(context, head, played);
    if (entry) drawDraft(context, board.seat, head, entry);
    return shown.moving;
  };

  const onPointer = ({ phase, x, y, width, height }: CanvasPointer) => {
    const { unit, left, top } = fitArena(width, height);
    const point: Point = [(x - left) / unit, (y - top) / unit];
    const cell = cellAt(point) ?? "";
    const dragging = phase === "move" && touched.current !== undefined && touched.current !== cell;
    if (phase === "down" || dragging) {
      touched.current = cell;
      pick((now) => steerTo(board, now, point, dragging), dragging);
    } else if (phase !== "move") touched.current = undefined;
  };

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = ARROW_KEYS[event.key];
    if (step) pick((now) => steer(board, now, step), event.repeat);
    else if (event.key === "Backspace") pick(stepBack);
    else if (event.key === "Escape") pick(() => []);
    else if (letterOf(event) === "t" || event.key === TURBO) pick(toggleTurbo);
    else if (event.key === "Enter" || event.key === " ") play((now) => now.offers[0]?.move);
    else return;
    event.preventDefault();
  };

  useArrowKeys(root, onKeyDown);

  return (
    <div class="monotron" ref={root} style={{ "--riders": board.riders.length }}>
      <Tracker board={board} names={view.players} over={view.over} />
      <Canvas class="arena" label={t("arena")} draw={draw} onPointer={onPointer} onKeyDown={onKeyDown} />
      {!view.over && <Controls {...props} />}
      <CellTable board={board} names={view.players} />
    </div>
  );
}

function rideSounds({ seat, steps, crashed, delay, ms }: Ride): Tone[] {
  const pitch = 130 + 35 * seat;
  const [start, seconds] = [delay / 1000, ms / 1000];
  const engine: Tone = { wave: "triangle", pitch, to: pitch + 18 * steps, delay: start, seconds: 2 * seconds + 0.15 };
  const crash: Tone = { wave: "noise", pitch: 1400, to: 90, delay: start + seconds, seconds: 0.8, volume: 0.5 };
  return crashed ? [engine, crash] : [engine];
}
