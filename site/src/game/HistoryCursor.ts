// The player's place in the game's history. It moves at once, and the board follows.

import { Optimistic } from "../ui/optimistic";
import type { AnySession } from "./Session";

export class HistoryCursor {
  private readonly optimistic = new Optimistic<number>();

  constructor(private readonly session: AnySession) {}

  get movable(): boolean {
    return Boolean(this.session.view.value?.can_look);
  }

  get total(): number {
    return this.session.gameView.value?.moves.length ?? 0;
  }

  /** After how many moves. */
  get at(): number {
    return Math.min(this.total, this.optimistic.or(this.session.gameView.value?.view.number ?? 0));
  }

  readonly goTo = (number: number): void => {
    const at = Math.max(0, number);
    if (this.movable) this.optimistic.set(at, this.session.look(at < this.total ? at : null));
  };
}
