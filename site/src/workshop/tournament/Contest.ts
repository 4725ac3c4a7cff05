// A tournament that has begun. Each game is stored as it ends, and all that is shown follows from what is stored.

import { computed, signal } from "@preact/signals";
import type { Fixture, Mishap, Plan, Result, Start, Table } from "../../engine/generated/tournament";
import type { BuiltIn } from "../../engine/generated/workshop";
import { callWithRetry } from "../../engine/retry";
import { Queue } from "../../platform/queue";
import { StoredList } from "../../platform/StoredList";
import { commit, read, readKeys, write } from "../../platform/storage";
import { isKeptGame, type KeptGame, playAndKeep } from "../results/played";
import type { Player } from "../sandbox";

const GAMES = "tournament:game:";
/** While one bot thinks, the page can check the move of another. */
const LANES = 2;
const TABLE_MS = 500;

/** Without their records, which are read only for a replay. */
const stored = new StoredList([GAMES], (_, game) =>
  isKeptGame(game) ? { points: game.points, fault: game.fault } : undefined,
);

export interface NumberedResult extends Result {
  number: number;
}

export interface Trouble extends Mishap {
  /** The games that it has lost by a fault. Without any, it did not load. */
  games: number;
}

export class Contest {
  readonly names: string[];
  readonly fixtures = signal<readonly Fixture[]>([]);
  /** With the results that it was made from, a moment ago. */
  readonly table = signal<(Table & { results: NumberedResult[]; rated: boolean }) | undefined>(undefined);
  private readonly queue = new Queue();
  private opening?: Promise<void>;

  private readonly results = computed(() =>
    this.fixtures.value.flatMap(({ seats }, number) => {
      const game = stored.rows.value.get(this.keyOf(number));
      return game ? [{ ...game, seats, number }] : [];
    }),
  );

  /** For each entrant, the first thing that went wrong with it. */
  readonly troubles = computed(() => {
    const found = this.start.unloaded.map((error): Trouble | null => error && { ...error, games: 0 });
    for (const { fault, seats } of this.table.value?.results ?? []) {
      const who = seats[fault?.seat ?? 0] ?? 0;
      if (fault) found[who] = { ...(found[who] ?? fault), games: (found[who]?.games ?? 0) + 1 };
    }
    return found;
  });

  constructor(
    readonly plan: Plan,
    readonly start: Start,
  ) {
    this.names = plan.entrants.map(({ name }) => name);
  }

  /** Keeps `table` up to date with every tab, until the function that it returns is called. */
  follow(onError: (error: unknown) => void): () => void {
    const unfollow = stored.follow();
    const update = () => void this.updateTable().catch(onError);
    const timer = setInterval(() => this.table.peek() && update(), TABLE_MS);
    update();
    return () => {
      unfollow();
      clearInterval(timer);
    };
  }

  /** Ratings are fitted once all games have been played, or if asked for. */
  updateTable(withRatings = false): Promise<void> {
    return this.queue.add(async () => {
      await this.open();
      const [results, old] = [this.results.peek(), this.table.peek()];
      const rated = withRatings || results.length === this.fixtures.peek().length;
      if (old?.results === results && (old.rated || !rated)) return;
      const table = await callWithRetry("tournament.table", { names: this.names, start: this.start, results, rated });
      this.table.value = { ...table, results, rated };
    });
  }

  /** Plays the games that have no result yet. */
  async play(stop: AbortSignal): Promise<void> {
    await stored.refresh();
    await this.updateTable();
    const played = new Set(this.results.peek().map(({ number }) => number));
    const due = [...this.fixtures.peek().entries()].filter(([number]) => !played.has(number)).values();
    const lane = async () => {
      for (const [number, fixture] of due) {
        const game = await this.playOne(fixture, stop);
        stop.throwIfAborted();
        await write(this.keyOf(number), game);
        await stored.refresh();
        if (game.fault?.reason.key === "workshop.too_slow") await this.updateTable();
      }
    };
    // The highest levels go by the clock, and would share the page's Python.
    const lanes = this.plan.entrants.some(({ built_in }) => /[45]$/.test(built_in ?? "")) ? 1 : LANES;
    await Promise.all(Array.from({ length: lanes }, lane));
    await this.updateTable();
  }

  game(number: number): Promise<KeptGame | undefined> {
    return read(this.keyOf(number));
  }

  private open(): Promise<void> {
    this.opening ??= stored.load().then(async () => {
      this.fixtures.value = await callWithRetry("tournament.fixtures", { start: this.start, games: this.plan.games });
    });
    return this.opening;
  }

  private async playOne({ seats, seed }: Fixture, stop: AbortSignal): Promise<KeptGame> {
    const seat = seats.findIndex((who) => this.table.peek()?.hopeless.includes(who));
    if (seat >= 0) {
      const fault = { seat, reason: { key: "tournament.not_asked", values: {} }, line: null };
      return { points: seat, fault, record: "" };
    }
    const players = seats.map((who): Player => {
      const { name = "", code = "", built_in } = this.plan.entrants[who] ?? {};
      return built_in ? { name, builtIn: built_in as BuiltIn } : { name, code };
    });
    return playAndKeep({ game: this.plan.game, players, seed, options: this.start.options }, stop);
  }

  private keyOf(number: number): string {
    return `${GAMES}${this.start.seed}:${number}`;
  }
}

export async function deleteGames(): Promise<void> {
  await commit((await readKeys(GAMES)).map((key) => ({ key, value: undefined, expected: () => true })));
}
