// The games of one bot against one built-in opponent, ten at a time.

import { batch, signal } from "@preact/signals";
import type { SeriesScore } from "../../engine/generated/tournament";
import type { Bot, BuiltIn } from "../../engine/generated/workshop";
import { callWithRetry } from "../../engine/retry";
import { builtInName, isKeptGame, type KeptGame, playAndKeep, pointsOf } from "../results/played";
import type { Player } from "../sandbox";

export interface SeriesGame extends KeptGame {
  /** The bot's. */
  seat: number;
}

export class Series {
  readonly games = signal<readonly SeriesGame[]>([]);
  readonly score = signal<SeriesScore | undefined>(undefined);
  /** The games that are still to come, while it plays. */
  readonly left = signal(0);

  constructor(
    readonly bot: Bot,
    readonly opponent: BuiltIn,
  ) {}

  /** Takes what was stored, however damaged that is. */
  restore(stored: unknown): Promise<void> {
    const games: SeriesGame[] = Array.isArray(stored) ? stored : [];
    return this.show(games.filter((game) => isKeptGame(game) && [0, 1].includes(game.seat)));
  }

  /** Fills a series up that was stopped, or else adds one. */
  async play(stop: AbortSignal, onGame?: () => void): Promise<void> {
    const { bot, opponent } = this;
    const fixtures = await callWithRetry("tournament.series", {});
    const due = fixtures.slice(this.games.peek().length % fixtures.length);
    stop.throwIfAborted();
    this.left.value = due.length;
    try {
      for (const { seats, seed } of due) {
        const rival: Player = { name: builtInName(opponent), builtIn: opponent };
        const players = seats.map((who) => (who ? rival : { name: bot.name, code: bot.code }));
        const game = await playAndKeep({ game: bot.game, players, seed }, stop);
        await this.show([...this.games.peek(), { ...game, seat: seats.indexOf(0) }]);
        onGame?.();
      }
    } finally {
      this.left.value = 0;
    }
  }

  private async show(games: readonly SeriesGame[]): Promise<void> {
    if (!games.length) return;
    const points = games.map((game) => pointsOf(game, game.seat));
    const score = await callWithRetry("tournament.series_score", { points });
    batch(() => {
      [this.games.value, this.score.value] = [games, score];
      this.left.value = Math.max(0, this.left.peek() - 1);
    });
  }
}
