// The player's place in the game's history. It moves at once, and the board follows.

import { Wish } from "../wish";
import type { Session } from "./session";

export class Cursor {
  private readonly wish = new Wish<number>();

  constructor(private readonly session: Session) {}

  get movable(): boolean {
    return Boolean(this.session.look);
  }

  get total(): number {
    return this.session.scene.value?.moves.length ?? 0;
  }

  /** After how many moves. */
  get at(): number {
    return Math.min(this.total, this.wish.or(this.session.scene.value?.view.number ?? 0));
  }

  readonly goTo = (number: number): void => {
    const at = Math.max(0, number);
    if (this.session.look) this.wish.make(at, this.session.look(at < this.total ? at : null));
  };
}
