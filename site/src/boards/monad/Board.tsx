import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Board, CardEntry, LastMove } from "../../engine/generated/monad";
import { reducedMotion } from "../../platform/settings";
import { sound } from "../../platform/sound";
import type { BoardProps } from "../kit/board";
import { Canvas, type Frame } from "../kit/Canvas";
import { moveTime } from "../kit/motion";
import { RANKS } from "./art";
import { Flights } from "./flights";
import { Handles } from "./Handles";
import { isCrowded, layOut } from "./layout";
import { Offers } from "./Offers";
import { offerFor, raisedPlaces, toggled } from "./selection";
import { spotsOf } from "./spots";
import { drawPieces, drawPlaces, drawPlates } from "./table";
import { tonesOf } from "./tones";
import "./monad.css";

const JUMP_MS = 260;

function timeOf({ action, paid, seat }: LastMove, viewer: number | null): number {
  if (paid.length) return seat === viewer ? 520 : 1000;
  return { draw: 280, flip: 380, pass: 600 }[action] ?? 1;
}

export default function MonadBoard(props: BoardProps<Board, CardEntry>) {
  const { view, last, entry, picks, pick, play } = props;
  const { board } = view;
  const table = useRef<HTMLDivElement>(null);
  const [width, height] = useSize(table);
  const flights = useMemo(() => new Flights(), []);
  const tapped = useRef<number[]>([]);
  // Behind the curtain nobody is looking, and the table stays turned as it was.
  const near = useRef(0);
  near.current = view.seat ?? near.current;

  const seats = board.seats.length;
  const seat = near.current % seats;
  const crowded = isCrowded(board.seats[seat]?.cards ?? 0, width);
  const layout = useMemo(() => layOut(width, height, seats, seat, crowded), [width, height, seats, seat, crowded]);
  const hand = board.seats[layout.near]?.hand ?? [];
  const raised = raisedPlaces(hand, entry?.selected ?? [], tapped.current);

  const before = useRef({ view, layout });
  useLayoutEffect(() => {
    const old = before.current;
    before.current = { view, layout };
    const move = view.number === old.view.number + 1 && !last?.move.startsWith("resign") ? board.last : null;
    if (view.seat !== old.view.seat) flights.hideHands();
    if (view.number !== old.view.number) tapped.current = [];
    if (move) sound(...tonesOf(move));
    const ms = move ? moveTime(timeOf(move, view.seat)) : reducedMotion.peek() ? 0 : JUMP_MS;
    const marks = (place: number) => ({
      raised: raised.includes(place),
      dim: raised.length > 0 && !raised.includes(place) && !entry?.next.includes(hand[place] ?? ""),
    });
    const turned = layout.near !== old.layout.near || !old.layout.unit;
    flights.show(spotsOf(board, layout, marks), performance.now(), { move, ms: turned ? 0 : ms });
  }, [view, layout, entry]);

  const draw = ({ context, now }: Frame) => {
    if (!layout.unit) return false;
    const { shown, moving } = flights.at(now);
    drawPlates(context, board, layout, view.players, view.over);
    drawPlaces(context, board, layout, entry);
    drawPieces(context, shown);
    return moving;
  };

  const onCard = (place: number) =>
    pick(({ selected }) => {
      tapped.current = toggled(raisedPlaces(hand, selected, tapped.current), place);
      return tapped.current.map((at) => hand[at] ?? "");
    });

  const onPile = (rank: number) => {
    if (!entry) return;
    if (rank <= 1) return entry.selected.length ? pick(() => []) : play(rank ? "draw" : "flip");
    const move = offerFor(entry, picks, rank);
    const { word } = RANKS[rank - 1] ?? RANKS[0];
    if (move) play(move);
    else pick((_, now) => (now.at(-1) === word ? [...now, word] : [word]));
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears Escape from the buttons inside it
    <div class="monad" onKeyDown={(event) => event.key === "Escape" && pick(() => [])}>
      <div class="monad-table" ref={table}>
        <Canvas draw={draw} />
        {layout.unit > 0 && <Handles {...{ board, layout, entry, raised, onCard, onPile }} names={view.players} />}
      </div>
      {!view.over && <Offers {...props} />}
    </div>
  );
}

function useSize(element: { current: HTMLElement | null }): readonly [number, number] {
  const [size, setSize] = useState<readonly [number, number]>([0, 0]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([box]) => box && setSize([box.contentRect.width, box.contentRect.height]));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return size;
}
