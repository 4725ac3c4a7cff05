import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Threat } from "../../engine/generated/monky5";
import { dark, reducedMotion } from "../../platform/settings";
import { sound, type Tone } from "../../platform/sound";
import { texts } from "../../platform/texts";
import { IconButton } from "../../ui/Icon";
import { animationTime } from "../kit/animation";
import { Canvas, type Frame } from "../kit/Canvas";
import { useArrowKeys } from "../kit/useArrowKeys";
import { TileAnimator, type Tween } from "./animation";
import { CellTable, cellDescriber } from "./CellTable";
import { Controls } from "./Controls";
import { Camera } from "./camera";
import { drawBoard } from "./drawBoard";
import { drawCoordinates, drawTable } from "./drawTable";
import { type Box, boundsOf, cellAt, type Point, pointOf } from "./geometry";
import { type GestureHandlers, Gestures } from "./gestures";
import { handleKey } from "./keyboard";
import { Stocks } from "./Stocks";
import { chooseCell, intendedCell, type Monky5Props } from "./selection";
import { WIN_ANIMATION_MS } from "./winAnimation";
import "./monky5.css";

const t = texts("monky5.board");

const NO_THREATS: readonly Threat[] = [];
const LIFT_SOUND: Tone = { wave: "triangle", pitch: 380, to: 620, seconds: 0.07, volume: 0.07 };
const WHEEL_LINE = 30;

export default function Monky5Board(props: Monky5Props) {
  const { view, entry, played } = props;
  const { board } = view;
  const threats = props.overlay?.threats ?? NO_THREATS;
  const [camera, animator, gestures] = useMemo(() => [new Camera(), new TileAnimator(), new Gestures()] as const, []);
  const group = useMemo(() => boundsOf(board.open), [board]);
  const root = useRef<HTMLDivElement>(null);
  const viewport = useRef<HTMLDivElement>(null);
  const previous = useRef({ seat: board.seat, held: entry?.cell });
  const hover = useSignal<string | null>(null);
  const dragged = useSignal<Point | null>(null);
  const cursor = useSignal<string | null>(null);

  const stockPosition = (seat: number, to: Point): Point => {
    const rack = root.current?.querySelectorAll<HTMLElement>(".stocks li")[seat];
    if (!rack || !camera.unit) return to;
    return camera.toTable([rack.offsetLeft + rack.offsetWidth / 2, rack.offsetTop + rack.offsetHeight / 2]);
  };

  useLayoutEffect(() => {
    const [now, { seat: first, held }] = [performance.now(), previous.current];
    const started = animator.show({ tiles: board.tiles, first, held, stockPosition, time: animationTime }, now);
    sound(...started.flatMap((tween) => landingSounds(tween, now)));
    const latest = board.last.at(-1)?.cell;
    if (started.length && board.rows.length) camera.follow();
    else if (started.length && latest) camera.reveal(pointOf(latest));
  }, [board]);

  useLayoutEffect(() => {
    // The entry is gone a moment before the position that its move leads to arrives.
    const held = entry || board.seat !== previous.current.seat ? entry?.cell : previous.current.held;
    previous.current = { seat: board.seat, held };
  });

  useLayoutEffect(() => {
    if (entry?.lifted) sound(LIFT_SOUND);
  }, [entry?.lifted]);

  useLayoutEffect(() => {
    if (entry?.cell) camera.reveal(pointOf(entry.cell));
  }, [entry?.cell]);

  const draw = (frame: Frame) => {
    const { context, ratio, now } = frame;
    const visible = offsetBox(viewport.current);
    const gliding = camera.advance(group, visible, now, reducedMotion.value);
    const { tiles, moving } = animator.at(now);
    const landed = reducedMotion.value ? WIN_ANIMATION_MS : now - animator.landedAt;
    const pointing = { hover: hover.value, dragged: dragged.value, cursor: cursor.value };
    context.save();
    drawTable(frame, camera.toScreen([0, 0]), camera.unit, dark.value);
    const pixels = camera.unit * ratio;
    drawBoard(context, { board, entry, played, threats, tiles, landed, pixels, dark: dark.value, ...pointing });
    context.restore();
    if (!board.rows.length) drawCoordinates(frame, camera, group, visible, dark.value);
    return gliding || moving || (board.rows.length > 0 && landed < WIN_ANIMATION_MS);
  };

  const cellUnder = (at: Point, precise: boolean) =>
    precise || !entry ? cellAt(camera.toTable(at)) : intendedCell(board, entry, camera.toTable(at), camera.unit);

  const handlers: GestureHandlers = {
    tap: (at, precise) => {
      cursor.value = null;
      if (entry) chooseCell(props, cellUnder(at, precise), precise);
    },
    hover: (at) => {
      hover.value = at && cellUnder(at, true);
    },
    grab: (at) => {
      const cell = cellUnder(at, true);
      if (entry?.liftable.includes(cell)) props.pick(() => [cell]);
      return entry?.liftable.includes(cell) ?? false;
    },
    drag: (at) => {
      dragged.value = camera.toTable(at);
    },
    drop: (at, precise) => {
      dragged.value = null;
      const cell = at && cellUnder(at, precise);
      if (cell && board.open.includes(cell)) chooseCell(props, cell, precise);
    },
    panAndZoom: (from, to, factor) => camera.panAndZoom(from, to, factor),
  };

  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    const at: Point = [event.offsetX, event.offsetY];
    // A pinch on a trackpad arrives as a wheel with the control key, in much smaller steps.
    const pixels = event.deltaY * (event.deltaMode ? WHEEL_LINE : event.ctrlKey ? 5 : 1);
    camera.panAndZoom(at, at, 2 ** (-pixels / 400));
  };

  const onKeyDown = (event: KeyboardEvent) => handleKey(event, props, cursor, camera);
  useArrowKeys(root, onKeyDown);

  const aiming = entry && hover.value && [...entry.landings, ...entry.liftable].includes(hover.value);
  return (
    <div
      class={aiming ? "monky5 aiming" : "monky5"}
      ref={root}
      onPointerLeave={() => handlers.hover(null)}
      onFocusOut={() => {
        cursor.value = null;
      }}
    >
      <Canvas
        label={t("table")}
        draw={draw}
        onPointer={(pointer) => gestures.handle(pointer, handlers)}
        onWheel={onWheel}
        onKeyDown={onKeyDown}
      />
      <Stocks board={board} names={view.players} />
      <div class="viewport" ref={viewport} />
      {!camera.following.value && (
        <IconButton class="fit-button" icon="fit" label={t("fit")} onClick={() => camera.follow()} />
      )}
      <Controls {...props} />
      <p class="visually-hidden" aria-live="polite">
        {cursor.value && cellDescriber(props, threats)(cursor.value)}
      </p>
      <CellTable props={props} threats={threats} />
    </div>
  );
}

function offsetBox(element: HTMLElement | null): Box {
  const { offsetLeft: left = 0, offsetTop: top = 0, offsetWidth = 0, offsetHeight = 0 } = element ?? {};
  return { left, top, right: left + offsetWidth, bottom: top + offsetHeight };
}

/** A tile meets wood: a click, a knock, and the click of its rebound. */
function landingSounds({ seat, start, ms }: Tween, now: number): Tone[] {
  const delay = (start + ms - now) / 1000;
  return [
    { wave: "noise", pitch: 2100 + 150 * seat, to: 1200, delay, seconds: 0.05, volume: 0.6 },
    { pitch: 230 + 14 * seat, to: 120, delay, seconds: 0.1, volume: 0.25 },
    { wave: "noise", pitch: 2800, delay: delay + 0.085, seconds: 0.03, volume: 0.15 },
  ];
}
