import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Board, CardEntry, LastMove } from "../../engine/generated/monad";
import { reducedMotion } from "../../platform/settings";
import { sound } from "../../platform/sound";
import { animationTime, quickTime } from "../kit/animation";
import type { BoardProps } from "../kit/board";
import { Canvas, type Frame } from "../kit/Canvas";
import { useMinBoardHeight } from "../kit/useMinBoardHeight";
import { CardAnimator } from "./animation";
import { CardButtons } from "./CardButtons";
import { rankInfo } from "./cardArt";
import { drawPieces, drawPileMarks, drawPlayed, drawSeatBoxes } from "./drawTable";
import { drawsBetween, factsOf, progressOf } from "./facts";
import { Played } from "./LastRound";
import { handRowsFor, layOut, minTableHeight } from "./layout";
import { Offers } from "./Offers";
import { bottomHand, piecesOf } from "./pieces";
import { SeatHelp } from "./SeatHelp";
import { offerFor, selectedIndexes, toggleIndex } from "./selection";
import { drawSounds, moveSounds } from "./sounds";
import "./monad.css";

const JUMP_MS = 260;
const DRAW_MS = 240;

function durationOf({ action, paid, seat }: LastMove, viewer: number | null): number {
  if (paid.length) return seat === viewer ? 520 : 1000;
  return { flip: 380, pass: 600 }[action] ?? 1;
}

export default function MonadBoard(props: BoardProps<Board, CardEntry>) {
  const { view, last, log = [], entry, picks, pick, play, played } = props;
  const { board } = view;
  const table = useRef<HTMLDivElement>(null);
  const [width, height] = useSize(table);
  const animator = useMemo(() => new CardAnimator(), []);
  const tapped = useRef<number[]>([]);
  // While the device is passed on, the view has no seat, and the same seat stays at the bottom.
  const bottomSeat = useRef(0);
  bottomSeat.current = view.seat ?? bottomSeat.current;

  const seats = board.seats.length;
  const seat = bottomSeat.current % seats;
  const handRows = handRowsFor(board.seats[seat]?.cards ?? 0, width);
  const layout = useMemo(() => layOut(width, height, seats, seat, handRows), [width, height, seats, seat, handRows]);
  const measured = width > 0 && height > 0;
  useMinBoardHeight(table, minTableHeight(width ? handRows : 1));
  const hand = board.seats[layout.bottomSeat]?.hand ?? [];
  const raised = selectedIndexes(hand, entry?.selected ?? [], tapped.current);

  const progress = view.over ? [] : progressOf(board, log, view.number);
  const mistake = played && factsOf(log, view.number + 1);
  const [explained, explain] = useState<number | null>(null);

  const previous = useRef({ view, layout, measured });
  useLayoutEffect(() => {
    const old = previous.current;
    previous.current = { view, layout, measured };
    const move = view.number === old.view.number + 1 && !last?.move.match(/^(resign|timeout)/) ? board.last : null;
    const draws = drawsBetween(log, old.view.number, view.number);
    if (view.seat !== old.view.seat) animator.hideHands();
    if (view.number !== old.view.number) tapped.current = [];
    if (draws || move) sound(...(move ? moveSounds(move) : drawSounds(draws)));
    const jump = reducedMotion.peek() ? 0 : JUMP_MS;
    const ms = draws ? quickTime(DRAW_MS) : move ? animationTime(durationOf(move, view.seat)) : jump;
    const marks = (handIndex: number) => ({
      raised: raised.includes(handIndex),
      dim: raised.length > 0 && !raised.includes(handIndex) && !entry?.next.includes(hand[handIndex] ?? ""),
    });
    const turned = layout.bottomSeat !== old.layout.bottomSeat || !old.measured;
    animator.show(piecesOf(board, layout, marks), performance.now(), { move, sweep: draws > 0, ms: turned ? 0 : ms });
  }, [view, layout, entry]);

  const draw = ({ context, now }: Frame) => {
    if (!measured) return false;
    const { shown, moving } = animator.at(now);
    drawSeatBoxes(context, board, layout, view.players, progress, view.over);
    drawPileMarks(context, board, layout, entry);
    drawPieces(context, shown);
    if (played && mistake) {
      const paid = selectedIndexes(hand, played.selected, raised);
      const places = bottomHand(board, layout).filter((_, index) => paid.includes(index));
      drawPlayed(context, mistake, places, layout);
    }
    return moving;
  };

  const onCard = (handIndex: number) =>
    pick(({ selected }) => {
      tapped.current = toggleIndex(selectedIndexes(hand, selected, tapped.current), handIndex);
      return tapped.current.map((at) => hand[at] ?? "");
    });

  const onPile = (rank: number) => {
    if (!entry) return;
    if (rank <= 1) {
      if (entry.selected.length) pick(() => []);
      // A puzzle takes away the offer that ends the turn, and a stray tap must not lose it.
      else if (entry.offers.length === entry.gains.length) play(rank ? "draw" : "flip");
      return;
    }
    const move = offerFor(entry, picks, rank);
    const { word } = rankInfo(rank);
    if (move) play(move);
    else pick((_, now) => (now.at(-1) === word ? [...now, word] : [word]));
  };

  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it hears Escape from the buttons inside it */}
      <div class="monad" onKeyDown={(event) => event.key === "Escape" && pick(() => [])}>
        <div class="monad-table" ref={table}>
          <Canvas draw={draw} />
          {measured && (
            <CardButtons
              {...{ board, layout, entry, raised, progress, onCard, onPile }}
              names={view.players}
              onSeat={explain}
            />
          )}
        </div>
        <div>{mistake ? <Played move={mistake} /> : !view.over && <Offers {...props} />}</div>
      </div>
      {explained !== null && (
        <SeatHelp
          board={board}
          seat={explained}
          name={view.players[explained] ?? ""}
          progress={progress[explained]}
          onClose={() => explain(null)}
        />
      )}
    </>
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
