import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Threat } from "../../engine/generated/monky5";
import { dark, reducedMotion } from "../../platform/settings";
import { sound, type Tone } from "../../platform/sound";
import { texts } from "../../platform/texts";
import { IconButton } from "../../ui/Icon";
import { useArrowKeys } from "../kit/arrows";
import { Canvas, type Frame } from "../kit/Canvas";
import { moveTime } from "../kit/motion";
import { Cells, describer } from "./Cells";
import { Controls } from "./Controls";
import { Camera } from "./camera";
import { type Box, boxOf, cellAt, type Point, pointOf } from "./cells";
import { choose, meant, type Props } from "./choosing";
import { type Flight, Flights } from "./flights";
import { Gestures, type Hands } from "./gestures";
import { press } from "./keys";
import { drawPicture } from "./picture";
import { Stocks } from "./Stocks";
import { drawNumbers, drawTable } from "./table";
import { VICTORY_MS } from "./victory";
import "./monky5.css";

const t = texts("monky5.board");

const NO_THREATS: readonly Threat[] = [];
const LIFT: Tone = { wave: "triangle", pitch: 380, to: 620, seconds: 0.07, volume: 0.07 };
const WHEEL_LINE = 30;

export default function Monky5Board(props: Props) {
  const { view, entry } = props;
  const { board } = view;
  const threats = props.overlay?.threats ?? NO_THREATS;
  const [camera, flights, gestures] = useMemo(() => [new Camera(), new Flights(), new Gestures()] as const, []);
  const group = useMemo(() => boxOf(board.open), [board]);
  const root = useRef<HTMLDivElement>(null);
  const clearing = useRef<HTMLDivElement>(null);
  const before = useRef({ seat: board.seat, held: entry?.cell });
  const hover = useSignal<string | null>(null);
  const carried = useSignal<Point | null>(null);
  const cursor = useSignal<string | null>(null);

  const stockOf = (seat: number, to: Point): Point => {
    const rack = root.current?.querySelectorAll<HTMLElement>(".stocks li")[seat];
    if (!rack || !camera.unit) return to;
    return camera.toTable([rack.offsetLeft + rack.offsetWidth / 2, rack.offsetTop + rack.offsetHeight / 2]);
  };

  useLayoutEffect(() => {
    const [now, { seat: first, held }] = [performance.now(), before.current];
    const flown = flights.show({ tiles: board.tiles, first, held, stockOf, time: moveTime }, now);
    sound(...flown.flatMap((flight) => clack(flight, now)));
    const latest = board.last.at(-1)?.cell;
    if (flown.length && board.rows.length) camera.follow();
    else if (flown.length && latest) camera.reveal(pointOf(latest));
  }, [board]);

  useLayoutEffect(() => {
    // The entry is gone a moment before the position that its move leads to arrives.
    const held = entry || board.seat !== before.current.seat ? entry?.cell : before.current.held;
    before.current = { seat: board.seat, held };
  });

  useLayoutEffect(() => {
    if (entry?.lifted) sound(LIFT);
  }, [entry?.lifted]);

  useLayoutEffect(() => {
    if (entry?.cell) camera.reveal(pointOf(entry.cell));
  }, [entry?.cell]);

  const draw = (frame: Frame) => {
    const { context, ratio, now } = frame;
    const clear = boxAround(clearing.current);
    const gliding = camera.advance(group, clear, now, reducedMotion.value);
    const { tiles, moving } = flights.at(now);
    const landed = reducedMotion.value ? VICTORY_MS : now - flights.landedAt;
    const pointing = { hover: hover.value, carried: carried.value, cursor: cursor.value };
    context.save();
    drawTable(frame, camera.toScreen([0, 0]), camera.unit, dark.value);
    const pixels = camera.unit * ratio;
    drawPicture(context, { board, entry, threats, tiles, landed, pixels, dark: dark.value, ...pointing });
    context.restore();
    if (!board.rows.length) drawNumbers(frame, camera, group, clear, dark.value);
    return gliding || moving || (board.rows.length > 0 && landed < VICTORY_MS);
  };

  const cellUnder = (at: Point, exact: boolean) =>
    exact || !entry ? cellAt(camera.toTable(at)) : meant(board, entry, camera.toTable(at), camera.unit);

  const hands: Hands = {
    tap: (at, exact) => {
      cursor.value = null;
      if (entry) choose(props, cellUnder(at, exact), exact);
    },
    hover: (at) => {
      hover.value = at && cellUnder(at, true);
    },
    grab: (at) => {
      const cell = cellUnder(at, true);
      if (entry?.liftable.includes(cell)) props.pick(() => [cell]);
      return entry?.liftable.includes(cell) ?? false;
    },
    carry: (at) => {
      carried.value = camera.toTable(at);
    },
    drop: (at, exact) => {
      carried.value = null;
      const cell = at && cellUnder(at, exact);
      if (cell && board.open.includes(cell)) choose(props, cell, exact);
    },
    steer: (from, to, factor) => camera.steer(from, to, factor),
  };

  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    const at: Point = [event.offsetX, event.offsetY];
    // A pinch on a trackpad arrives as a wheel with the control key, in much smaller steps.
    const pixels = event.deltaY * (event.deltaMode ? WHEEL_LINE : event.ctrlKey ? 5 : 1);
    camera.steer(at, at, 2 ** (-pixels / 400));
  };

  const onKeyDown = (event: KeyboardEvent) => press(event, props, cursor, camera);
  useArrowKeys(root, onKeyDown);

  const aiming = entry && hover.value && [...entry.landings, ...entry.liftable].includes(hover.value);
  return (
    <div
      class={aiming ? "monky5 aiming" : "monky5"}
      ref={root}
      onPointerLeave={() => hands.hover(null)}
      onFocusOut={() => {
        cursor.value = null;
      }}
    >
      <Canvas
        label={t("table")}
        draw={draw}
        onTouch={(touch) => gestures.touch(touch, hands)}
        onWheel={onWheel}
        onKeyDown={onKeyDown}
      />
      <Stocks board={board} names={view.players} />
      <div class="clearing" ref={clearing} />
      {!camera.following.value && (
        <IconButton class="refit" icon="fit" label={t("fit")} onClick={() => camera.follow()} />
      )}
      <Controls {...props} />
      <p class="unseen" aria-live="polite">
        {cursor.value && describer(props, threats)(cursor.value)}
      </p>
      <Cells props={props} threats={threats} />
    </div>
  );
}

function boxAround(element: HTMLElement | null): Box {
  const { offsetLeft: left = 0, offsetTop: top = 0, offsetWidth = 0, offsetHeight = 0 } = element ?? {};
  return { left, top, right: left + offsetWidth, bottom: top + offsetHeight };
}

/** A tile meets wood: a click, a knock, and the click of its rebound. */
function clack({ seat, start, ms }: Flight, now: number): Tone[] {
  const delay = (start + ms - now) / 1000;
  return [
    { wave: "noise", pitch: 2100 + 150 * seat, to: 1200, delay, seconds: 0.05, volume: 0.6 },
    { pitch: 230 + 14 * seat, to: 120, delay, seconds: 0.1, volume: 0.25 },
    { wave: "noise", pitch: 2800, delay: delay + 0.085, seconds: 0.03, volume: 0.15 },
  ];
}
