// One bot's way up the ladder. Its games count for that code alone, and the last climb is stored.

import { BOT_LEVELS } from "../../engine/generated/constants";
import type { Bot, BuiltIn } from "../../engine/generated/workshop";
import { read, write } from "../../platform/storage";
import { Task } from "../results/Task";
import { Series } from "./Series";

const KEY = "ladder:last";
const RUNGS = ["random", ...BOT_LEVELS.map((level) => `level${level}`)] as BuiltIn[];

export class Climb {
  readonly rungs: readonly Series[];
  readonly task = new Task();
  private restored?: Promise<void>;

  constructor(private readonly bot: Bot) {
    this.rungs = RUNGS.map((opponent) => new Series(bot, opponent));
  }

  /** Takes up the stored games, if they are this bot's. */
  restore(): Promise<void> {
    this.restored ??= read(KEY).then(async (stored) => {
      const { game, code, rungs } = Object(stored);
      if (game !== this.bot.game || code !== this.bot.code) return;
      await Promise.all(this.rungs.map((rung) => rung.restore(rungs?.[rung.opponent])));
    });
    return this.restored;
  }

  /** From the lowest rung that is not beaten, for as long as the bot wins. */
  climb(): Promise<void> {
    return this.task.run(async (stop) => {
      for (const rung of this.rungs) {
        await this.restore();
        if (!rung.score.peek()?.beaten) await this.playOn(rung, stop);
        if (!rung.score.peek()?.beaten) return;
      }
    });
  }

  play(rung: Series): Promise<void> {
    return this.task.run((stop) => this.restore().then(() => this.playOn(rung, stop)));
  }

  private playOn(rung: Series, stop: AbortSignal): Promise<void> {
    return rung.play(stop, () => {
      const rungs = Object.fromEntries(this.rungs.map((each) => [each.opponent, each.games.peek()]));
      void write(KEY, { game: this.bot.game, code: this.bot.code, rungs });
    });
  }
}
