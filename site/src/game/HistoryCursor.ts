// The player's place in the game's history. It moves at once, and the board follows.

import { Optimistic } from "../ui/optimistic";
import type { Session } from "./session";

export class HistoryCursor {
  private readonly optimistic = new Optimistic<number>();

  constructor(private readonly session: Session) {}

  get movable(): boolean {
    return Boolean(this.session.look);
  }

  get total(): number {
    return this.session.scene.value?.moves.length ?? 0;
  }

  /** After how many moves. */
  get at(): number {
    return Math.min(this.total, this.optimistic.or(this.session.scene.value?.view.number ?? 0));
  }

  readonly goTo = (number: number): void => {
    const at = Math.max(0, number);
    if (this.session.look) this.optimistic.set(at, this.session.look(at < this.total ? at : null));
  };
}
