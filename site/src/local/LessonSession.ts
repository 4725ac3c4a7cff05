// One lesson of a tutorial. Nothing of it is stored.

import { animationsFinished } from "../boards/kit/animation";
import type { TableGame } from "../boards/kit/board";
import { call } from "../engine";
import type { LessonAction, LessonView } from "../engine/generated/local";
import { newHandle } from "../game/handles";
import { defaultNames } from "../game/SeatSelect";
import { Session } from "../game/Session";
import { forward } from "../platform/router";
import { report } from "../ui/report";

export class LessonSession extends Session<LessonView, LessonAction> {
  constructor(
    private readonly game: TableGame,
    private readonly index: number,
  ) {
    super();
  }

  /** Plays the solution, unless the learner steps in. */
  async demonstrate(): Promise<void> {
    await this.attempt({ kind: "restart" });
    for (const move of this.view.peek()?.solution ?? []) {
      const shown = this.view.peek();
      await animationsFinished(performance.now());
      if (this.view.peek() !== shown) return;
      await this.attempt({ kind: "move", text: move });
    }
  }

  protected async open(): Promise<void> {
    const [handle, game, index] = [newHandle(), this.game, this.index];
    this.adopt(handle, await call("local.lesson", { handle, game: game.id, index, names: defaultNames(game) }));
  }

  protected fail(error: unknown): void {
    forward(`#/new/${this.game.id}`);
    report(error);
  }
}
