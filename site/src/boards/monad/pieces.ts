// Every card and Monad of a view, with its place, from the back to the front.

import type { Board } from "../../engine/generated/monad";
import { MONAD } from "./cardArt";
import { heightOf } from "./drawCards";
import { fanned, inGrid, inRows, type Layout, type Placement, seatBoxParts, topCardOf } from "./layout";

export const DISC = "monad";
export const DECK = "deck";
const MONAD_DISCS = 10;

export interface Piece extends Placement {
  zone: string;
  /** A card, `DISC`, or null where it is not known. */
  card: string | null;
  faceUp: boolean;
  wild?: boolean;
  raised?: boolean;
  dim?: boolean;
}

export const handZone = (seat: number): string => `hand ${seat}`;

/** `marks` gives `raised` and `dim` for each index of the bottom hand. */
export function piecesOf(board: Board, layout: Layout, marks: (index: number) => Partial<Piece>): Piece[] {
  const hand = bottomHand(board, layout).map((place, index) => {
    const piece = { ...held(board, layout.bottomSeat, index), ...place, ...marks(index) };
    return piece.raised ? { ...piece, y: piece.y - 10 * layout.unit } : piece;
  });
  return [...onTable(board, layout), ...board.seats.flatMap((_, seat) => inSeatBox(board, layout, seat)), ...hand];
}

export function bottomHand(board: Board, { hand, unit, bottomSeat }: Layout): Placement[] {
  const room = { ...hand, y: hand.y + 6 * unit, height: hand.height - 6 * unit };
  return inRows(room, board.seats[bottomSeat]?.cards ?? 0, 68 * unit);
}

function held(board: Board, seat: number, index: number) {
  const { hand, wild } = board.seats[seat] ?? {};
  const card = hand?.[index] ?? null;
  return { zone: handZone(seat), card, faceUp: card !== null, wild: card !== null && wild?.includes(card) };
}

function onTable(board: Board, layout: Layout): Piece[] {
  const won = board.seats.reduce((sum, seat) => sum + seat.monads, 0);
  const inPiles = layout.piles.flatMap((pile, index): Piece[] => {
    const top = topCardOf(pile, layout);
    if (index === 0) {
      const at = (up: number) => ({ ...top, y: top.y - Math.min(up, 8) * 0.7 * layout.unit });
      return Array.from({ length: board.deck }, (_, up) => ({ ...at(up), zone: DECK, card: null, faceUp: false }));
    }
    if (index === MONAD - 1) {
      const at = (up: number) => ({ ...top, y: top.y + top.width / 7 - up * 0.075 * top.width });
      return Array.from({ length: MONAD_DISCS - won }, (_, up) => ({
        ...at(up),
        zone: "bank",
        card: DISC,
        faceUp: true,
      }));
    }
    const step = Math.min(0.32 * top.width, (top.y - heightOf(top.width) / 2 - pile.y) / 5);
    return (board.columns[index - 1] ?? [])
      .map((card, depth) => ({ ...top, y: top.y - depth * step, zone: `column ${index}`, card, faceUp: true }))
      .reverse();
  });
  return [...discarded(board, layout), ...inPiles];
}

function discarded({ discard }: Board, layout: Layout): Piece[] {
  const box = layout.discard;
  const first = firstDiscard(layout);
  const sideways = box.width > box.height;
  const room = sideways ? box.x + box.width - first.x - 0.6 * first.width : first.y - heightOf(first.width) / 2 - box.y;
  const step = Math.min((sideways ? 0.6 : 0.32) * first.width, room / Math.max(1, discard.length - 1));
  return discard.map((card, index) => ({
    ...first,
    ...(sideways ? { x: first.x + index * step } : { y: first.y - (discard.length - 1 - index) * step }),
    zone: "discard",
    card,
    faceUp: true,
  }));
}

export function firstDiscard(layout: Layout): Placement {
  return topCardOf({ ...layout.discard, width: layout.piles[0]?.width ?? 0 }, layout);
}

function inSeatBox(board: Board, layout: Layout, seat: number): Piece[] {
  const [box, shown] = [layout.seatBoxes[seat], board.seats[seat]];
  if (!box || !shown) return [];
  const parts = seatBoxParts(box, board.goal, layout.unit, seat !== layout.bottomSeat);
  const { monads, cards } = parts;
  const discs = monads.slice(0, shown.monads).map((at) => ({ ...at, zone: `won ${seat}`, card: DISC, faceUp: true }));
  if (seat === layout.bottomSeat) return discs;
  const places = shown.hand ? inGrid(cards, shown.cards) : fanned(parts, shown.cards, layout.unit);
  return [...discs, ...places.map((place, index) => ({ ...held(board, seat, index), ...place }))];
}
