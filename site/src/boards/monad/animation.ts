// Cards fly from where they were in one view to where they are in the next.

import type { LastMove } from "../../engine/generated/monad";
import { easeOut, progress } from "../kit/animation";
import { DECK, DISC, handZone, type Piece } from "./pieces";

const SHIFT_MS = 140;
/** Between the cards of a run of draws. */
export const SWEEP_STEP_MS = 55;
/** A Common that goes from the deck to another's hand, unseen. */
const DRAWN = "drawn";

interface Tween {
  from: Piece;
  to: Piece;
  start: number;
  ms: number;
}

export interface AnimatedPiece extends Piece {
  turned: number;
  lift: number;
}

export interface Change {
  /** The move between the two views, if there is just one. */
  move: LastMove | null;
  /** Whether only draws lie between them. Each card then follows the one before, even that of an earlier change. */
  sweep: boolean;
  /** How long cards take to another zone; 0 puts everything in its place at once. */
  ms: number;
}

export class CardAnimator {
  private tweens: Tween[] = [];
  private lastDraw = 0;

  show(pieces: readonly Piece[], now: number, { move, sweep, ms }: Change): void {
    const old = this.tweens.map((tween) => ({ tween, card: tween.to.card }));
    const next = pieces.map((piece) => ({ piece, card: piece.card }));
    if (move) identifyHiddenCards(old, next, move);
    const pairs = new Map<Piece, Tween>();
    const match = (fits: (was: (typeof old)[number], is: (typeof next)[number]) => boolean) => {
      for (const is of next) {
        const index = pairs.has(is.piece) ? -1 : old.findIndex((was) => fits(was, is));
        const [was] = index < 0 ? [] : old.splice(index, 1);
        if (was) pairs.set(is.piece, { ...was.tween, to: { ...was.tween.to, card: was.card } });
      }
    };
    // Of two equal cards, the raised one is the one that was paid.
    if (move) old.sort((a, b) => Number(a.tween.to.raised ?? 0) - Number(b.tween.to.raised ?? 0));
    match((was, is) => was.card === is.card && was.tween.to.zone === is.piece.zone);
    match((was, is) => was.card === is.card && is.card !== null);
    match((was, is) => was.tween.to.zone === is.piece.zone);
    if (move || sweep) match((was, is) => (was.card === DISC) === (is.card === DISC));

    let paid = 0;
    this.tweens = pieces.map((to) => {
      const was = pairs.get(to);
      if (!was || !ms) return { from: to, to, start: now, ms: 0 };
      if (was.to.zone === to.zone) {
        const underWay = was.from.zone !== to.zone && now < was.start + was.ms;
        return underWay
          ? { ...was, to }
          : { from: { ...poseAt(was, now), zone: to.zone }, to, start: now, ms: SHIFT_MS };
      }
      // What is paid leaves one by one, and what is taken comes after it.
      const from = { ...poseAt(was, now), zone: was.to.zone, card: was.to.card === DRAWN ? null : was.to.card };
      if (sweep) {
        this.lastDraw = Math.max(now, this.lastDraw + SWEEP_STEP_MS);
        return { from, to, start: this.lastDraw, ms };
      }
      if (!move?.paid.length) return { from, to, start: now, ms };
      const wait = from.zone === handZone(move.seat) ? (0.2 * paid++) / move.paid.length : 0.4;
      return { from, to, start: now + wait * ms, ms: 0.6 * ms };
    });
  }

  /** For when the device changes hands: no card of a hand may stay face up. */
  hideHands(): void {
    this.tweens = this.tweens.map(({ to }) => {
      const hidden = to.zone.startsWith("hand") ? { ...to, card: null, faceUp: false } : to;
      return { from: hidden, to: hidden, start: 0, ms: 0 };
    });
  }

  /** From the back to the front, with the cards in the air on top. */
  at(now: number): { shown: AnimatedPiece[]; moving: boolean } {
    const inAir = ({ from, to, start, ms }: Tween) => Number(from.zone !== to.zone && now < start + ms);
    const shown = this.tweens.toSorted((a, b) => inAir(a) - inAir(b)).map((tween) => poseAt(tween, now));
    return { shown, moving: this.tweens.some(({ start, ms }) => now < start + ms) };
  }
}

/** Gives the face-down cards that the move has paid or taken their identities, so that they can be matched. */
function identifyHiddenCards(
  old: { tween: Tween; card: string | null }[],
  next: { piece: Piece; card: string | null }[],
  move: LastMove,
) {
  const hand = handZone(move.seat);
  const identify = (unknown: { card: string | null } | undefined, card: string) =>
    unknown && Object.assign(unknown, { card });
  for (const card of move.paid) {
    identify(
      old.findLast((was) => was.tween.to.zone === hand && was.card === null),
      card,
    );
  }
  for (const taken of move.taken) {
    const card = taken ?? DRAWN;
    identify(
      next.findLast((is) => is.piece.zone === hand && is.card === null),
      card,
    );
    if (!old.some((was) => was.card === card && was.tween.to.zone.startsWith("column"))) {
      identify(
        old.findLast((was) => was.tween.to.zone === DECK && was.card === null),
        card,
      );
    }
  }
}

function poseAt({ from, to, start, ms }: Tween, now: number): AnimatedPiece {
  const done = progress(now, start, ms);
  const flies = from.zone !== to.zone;
  const way = flies ? done * done * (3 - 2 * done) : easeOut(done);
  const between = (a: number, b: number) => a + (b - a) * way;
  const height = flies ? Math.sin(Math.PI * done) : 0;
  // A card shows its face for as much of the flight as it can.
  const turnAt = to.faceUp ? 0.15 : 0.85;
  const turns = flies && from.faceUp !== to.faceUp;
  const faceUp = turns && done < turnAt ? from.faceUp : to.faceUp;
  return {
    ...to,
    card: to.card ?? (faceUp ? from.card : null),
    faceUp,
    x: between(from.x, to.x),
    y: between(from.y, to.y),
    width: between(from.width, to.width) * (1 + 0.2 * height),
    turned: turns ? Math.min(1, Math.abs(done - turnAt) / 0.15) : 1,
    lift: 7 * height + (to.raised ? 3 : 0),
  };
}
