// One game between any mix of users' bots and built-in ones. The referee is pygames/workshop/referee.py.

import { call } from "../../engine";
import type { BuiltIn, Ending, Fault } from "../../engine/generated/workshop";
import { callWithRetry } from "../../engine/retry";
import { newHandle } from "../../game/handles";
import { SandboxedBot } from "./SandboxedBot";

/** The name goes into the record, cut down to one line of at most `MAX_NAME` characters. */
export type Player = { name: string } & ({ code: string } | { builtIn: BuiltIn });

export interface Table {
  game: string;
  /** By seat. */
  players: readonly Player[];
  /** Fixes the deal. The bots never learn it, and their own random numbers differ from game to game. */
  seed?: number;
  options?: Record<string, string | number | boolean>;
}

/** What a bot printed while it chose the move with this index. After a fault that move is missing. */
export interface Printed {
  move: number;
  seat: number;
  text: string;
}

export interface Played extends Ending {
  /** Up to 2 MB for each bot, so keep it only for a game that is on show. */
  output: Printed[];
}

export interface Watcher {
  /** Stops the game at once. It then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** With the record of the game before its first move. */
  onBegin?: (record: string) => void;
  /** With all that a bot has printed so far for the move that it is thinking about. */
  onPrint?: (printed: Printed) => void;
  /** The game waits for the promise, if there is one. */
  onMove?: (move: string, printed: Printed | undefined) => Promise<void> | void;
}

/**
 * Each user's bot has a new interpreter for the game. Whatever a bot does ends in a `fault`, and never rejects. It
 * rejects with a `LoadFailure` if no sandbox starts, and with `EngineLost` if the page's own Python is lost.
 * Several games may run at a time, at about 70 MB for each user's bot.
 */
export function playGame(table: Table, { signal, onBegin, onPrint, onMove }: Watcher = {}): Promise<Played> {
  const { game, players, seed, options = {} } = table;
  return scoped(signal, async (until) => {
    const handle = newHandle();
    const bots = players.map((player) => ("code" in player ? new SandboxedBot(player.code, until) : undefined));
    const names = players.map(({ name }) => name);
    const built_in = players.map((player) => ("builtIn" in player ? player.builtIn : null));
    const output: Printed[] = [];
    try {
      const begun = await call("workshop.begin", { handle, game, names, built_in, options, seed }, { signal });
      onBegin?.(begun.record);
      for (let [turn, move] = [begun.turn, 0]; ; move++) {
        if (turn.ending) return { ...turn.ending, output };
        const seat = turn.seat ?? 0;
        const outcome = await bots[seat]?.ask(turn.question ?? "", (text) => onPrint?.({ move, seat, text }));
        const printed = outcome?.printed ? { move, seat, text: outcome.printed } : undefined;
        if (printed) output.push(printed);
        turn = await (outcome
          ? call("workshop.answer", { handle, attempt: outcome.attempt }, { signal })
          : call("workshop.think", { handle }, { signal }));
        if (turn.last) await onMove?.(turn.last, printed);
      }
    } finally {
      call("workshop.end", { handle }).catch(() => {});
    }
  });
}

/** Runs a bot's file without asking for a move, and says why it cannot play, if so. */
export async function checkBot(code: string, signal?: AbortSignal): Promise<Fault | null> {
  const { attempt } = await scoped(signal, (until) => new SandboxedBot(code, until).load());
  return callWithRetry("workshop.fault_of", { attempt });
}

/** The task's signal comes with the caller's, or when the task is over. */
async function scoped<T>(signal: AbortSignal | undefined, task: (until: AbortSignal) => Promise<T>): Promise<T> {
  signal?.throwIfAborted();
  const scope = new AbortController();
  signal?.addEventListener("abort", () => scope.abort(signal.reason), { signal: scope.signal });
  try {
    return await task(scope.signal);
  } finally {
    scope.abort();
  }
}
