// Where everything lies: the other seats at the top, then the table, then one's own seat and hand.

import { heightOf } from "./drawCards";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Layout {
  /** The scale: 1 on a table that is 378 pixels wide. */
  unit: number;
  /** The width of a card on the table. */
  card: number;
  /** By seat. */
  seatBoxes: Box[];
  /** The seat whose hand is at the bottom. */
  bottomSeat: number;
  hand: Box;
  discard: Box;
  /** The deck, the four columns and the Monads: by rank, from 0. Each has its caption at the foot. */
  piles: Box[];
  caption: number;
}

const TOUCH = 44;

// The least heights, in pixels, at which the cards can still be read and tapped.
const MIN_UNIT = 0.62;
const MIN_OPPONENTS = 44;
const MIN_PILES = 98;
const MIN_OWN_BOX = 26;
const MIN_HAND = 62;
const MIN_HAND_ROW = 38;
const READABLE_CARD = 38;
const GAP = 6;

/** How many rows a hand needs for each card to have a finger's width. */
export function handRowsFor(cards: number, width: number): number {
  return Math.min(4, Math.max(1, Math.ceil(cards / Math.max(1, Math.floor(width / TOUCH - 0.3)))));
}

const minHandHeight = (handRows: number): number => MIN_HAND + MIN_HAND_ROW * (handRows - 1);

export function minTableHeight(handRows: number): number {
  return Math.ceil(MIN_OPPONENTS + MIN_PILES + MIN_OWN_BOX + minHandHeight(handRows) + 5 * GAP * MIN_UNIT);
}

/** A table that is too small for all this is laid out at the least size, and cut off. */
export function layOut(
  boxWidth: number,
  boxHeight: number,
  seats: number,
  bottomSeat: number,
  handRows: number,
): Layout {
  const [width, height] = [Math.max(boxWidth, 378 * MIN_UNIT), Math.max(boxHeight, minTableHeight(1) - 30)];
  // With little height, or a crowded hand, the deck and the discard pile move up beside the columns.
  const crowded = handRows > 2;
  const wide = crowded || height < 1.15 * width;
  const tall = wide && !crowded ? 430 : 530;
  const unit = Math.max(MIN_UNIT, Math.min(width / 378, height / tall));
  const gap = GAP * unit;
  const inner = width - 2 * gap;
  const caption = Math.max(13, 16 * unit);
  const opponentsHeight = Math.max(MIN_OPPONENTS, 62 * unit);
  const deckHeight = wide ? 0 : 84 * unit;
  const ownBoxHeight = Math.max(MIN_OWN_BOX, 42 * unit);
  // The piles give way to the hand.
  const left = height - opponentsHeight - deckHeight - ownBoxHeight - (wide ? 5 : 6) * gap;
  const wanted = (wide ? 184 : 176) * unit + 0.45 * (height - tall * unit);
  const pilesHeight = Math.max(Math.min(MIN_PILES, 0.6 * left), Math.min(wanted, left - minHandHeight(handRows)));
  const rows = [opponentsHeight, pilesHeight, deckHeight, ownBoxHeight] as const;
  const row = (index: number): Box => {
    const y = rows.slice(0, index).reduce((sum, above) => sum + (above && above + gap), gap);
    return { x: gap, y, width: inner, height: rows[index] ?? height - y - gap };
  };

  const opponents = split(row(0), seats - 1, gap);
  const seatBoxes = Array.from(
    { length: seats },
    (_, seat) => opponents[(seat - bottomSeat + seats - 1) % seats] ?? row(3),
  );
  const tableWidth = Math.min(wide ? width : inner, (wide ? 7 : 5) * 84 * unit);
  const table = split({ ...row(1), x: (width - tableWidth) / 2, width: tableWidth }, wide ? 7 : 5, 0) as [
    Box,
    ...Box[],
  ];
  // A full column shows the top strip of each of its cards. The strips get narrower before the cards get too small.
  const withStrips = (strip: number) => (pilesHeight - caption) / (heightOf(1) + 5 * strip);
  const card = Math.min(0.87 * table[0].width, Math.max(withStrips(0.27), Math.min(READABLE_CARD, withStrips(0.16))));
  const common = { unit, card, seatBoxes, bottomSeat, hand: row(4), caption };
  if (wide) return { ...common, discard: table[0], piles: table.slice(1) };
  const deck = { ...row(2), x: table[0].x, width: table[0].width };
  const discard = { ...deck, x: deck.x + deck.width, width: tableWidth - deck.width };
  return { ...common, discard, piles: [deck, ...table] };
}

function split(box: Box, count: number, gap: number): Box[] {
  const width = (box.width - gap * (count - 1)) / count;
  return Array.from({ length: count }, (_, index) => ({ ...box, x: box.x + index * (width + gap), width }));
}

/** The centre and the width of a card. */
export interface Placement {
  x: number;
  y: number;
  width: number;
}

/** Where the top card of a pile lies. */
export function topCardOf(pile: Box, { card, caption }: Layout): Placement {
  const width = Math.min(card, (pile.height - caption - 2) / heightOf(1));
  return { x: pile.x + pile.width / 2, y: pile.y + pile.height - caption - heightOf(width) / 2, width };
}

/** Cards in as few rows as leave each a finger's room, or else the most room. Rows may overlap. */
export function inRows(box: Box, count: number, widest: number): Placement[] {
  const pitch = Math.max(TOUCH, 0.66 * widest);
  const roomIn = (rows: number) => Math.min(pitch, box.width / Math.ceil(count / rows), box.height / rows);
  const rows = [1, 2, 3, 4].reduce((best, other) => (roomIn(other) > roomIn(best) ? other : best));
  const across = Math.ceil(count / rows);
  const width = Math.min(widest, (0.93 * box.width) / across, box.height / heightOf(1 + 0.65 * (rows - 1)));
  const stepX = Math.min(Math.max(TOUCH, 1.1 * width), box.width / across);
  const stepY = Math.min(1.05 * heightOf(width), (box.height - heightOf(width)) / Math.max(1, rows - 1));
  return Array.from({ length: count }, (_, index) => {
    const line = Math.floor(index / across);
    const inLine = Math.min(across, count - line * across);
    return {
      x: box.x + box.width / 2 + ((index % across) - (inLine - 1) / 2) * stepX,
      y: box.y + box.height / 2 + (line - (rows - 1) / 2) * stepY,
      width,
    };
  });
}

/** Cards side by side, as large as they fit with none hidden. */
export function inGrid(box: Box, count: number): Placement[] {
  const widthIn = (rows: number) => Math.min(box.height / rows / heightOf(1), box.width / Math.ceil(count / rows));
  const rows = [1, 2, 3].reduce((best, other) => (widthIn(other) > widthIn(best) ? other : best));
  const [width, across] = [widthIn(rows), Math.ceil(count / rows)];
  return Array.from({ length: count }, (_, index) => ({
    x: box.x + ((index % across) + 0.5) * width,
    y: box.y + box.height / 2 + (Math.floor(index / across) - (rows - 1) / 2) * heightOf(width),
    width: 0.95 * width,
  }));
}

/** The backs of a hand, with room on the right for their number and their points. */
export function fanned({ cards: box, points }: SeatBox, count: number, unit: number): Placement[] {
  const width = box.height / heightOf(1);
  const step = Math.min(
    0.45 * width,
    Math.max(0, box.width - points.width - width - 36 * unit) / Math.max(1, count - 1),
  );
  return Array.from({ length: count }, (_, at) => ({
    x: box.x + width / 2 + at * step,
    y: box.y + box.height / 2,
    width,
  }));
}

export interface SeatBox {
  identity: Placement;
  bonus: Placement;
  /** Its left end. */
  name: Box;
  monads: Placement[];
  cards: Box;
  /** The room for the points of the hand. Open cards may take it. */
  points: Box;
}

/** The parts of a seat's box. A narrow one has its cards below the rest. */
export function seatBoxParts(box: Box, goal: number, unit: number, holdsCards: boolean): SeatBox {
  const pad = 4 * unit;
  const stacked = holdsCards && box.width < 300 * unit;
  const tall = (stacked ? 0.5 * box.height : box.height - pad) - pad;
  const width = Math.min(tall / heightOf(1), 28 * unit);
  const y = box.y + pad + tall / 2;
  const identity = { x: box.x + 1.3 * pad + width / 2, y, width };
  const bonus = { ...identity, x: identity.x + width + 0.7 * pad };
  const left = bonus.x + width / 2 + 1.3 * pad;
  const right = holdsCards && !stacked ? box.x + 0.48 * box.width : box.x + box.width - pad;
  const disc = holdsCards ? Math.min(0.5 * tall, (right - left) / goal / 1.1) : 0.8 * tall;
  const below = box.y + 0.52 * box.height;
  const cards = stacked
    ? { x: box.x + 1.3 * pad, y: below, width: box.width - 2.6 * pad, height: 0.4 * box.height }
    : { x: right + pad, y: box.y + pad, width: box.x + box.width - right - 2 * pad, height: box.height - 2.5 * pad };
  const pointsWidth = Math.max(32, (stacked ? 34 : 44) * unit);
  const pointsEnd = holdsCards ? cards.x + cards.width : right - 2 * pad - 1.1 * goal * disc;
  const points = { ...(holdsCards ? cards : box), x: pointsEnd - pointsWidth, width: pointsWidth };
  return {
    identity,
    bonus,
    name: { x: left, y: holdsCards ? y - tall / 4 : y, width: (holdsCards ? right : points.x) - left, height: tall },
    monads: Array.from({ length: goal }, (_, index) => ({
      x: holdsCards ? left + (1.1 * index + 0.5) * disc : right - pad - (1.1 * (goal - 1 - index) + 0.5) * disc,
      y: holdsCards ? y + tall / 4 + 1 : y,
      width: disc,
    })),
    cards,
    points,
  };
}
