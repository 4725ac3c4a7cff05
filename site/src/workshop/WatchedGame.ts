import { call } from "../engine";
import type { SessionView } from "../engine/generated/session";
import type { ReplayAction } from "../engine/generated/workshop";
import { newHandle } from "../game/handles";
import { Session } from "../game/Session";
import { report } from "../ui/report";

/** A game that is only looked at, as `seat` sees it. Moves can be added to a record that has none. */
export class WatchedGame extends Session<SessionView, ReplayAction> {
  private readonly added: string[] = [];

  constructor(
    private readonly record: string,
    private readonly seat: number | null = null,
  ) {
    super();
  }

  /** Resolves once the move is on show. */
  add(move: string): Promise<void> {
    const start = this.added.push(move) - 1;
    return this.reporting(this.act({ kind: "extend", start, moves: [move] }));
  }

  protected async open(): Promise<void> {
    const [handle, record, seat] = [newHandle(), this.record, this.seat];
    this.adopt(handle, await call("workshop.replay", { handle, record, moves: this.added, seat }));
  }

  protected fail(error: unknown): void {
    report(error);
  }
}
