// An open game: the page's half of a session in pygames/session. Each action is one call, and its reply is stored and
// shown. What is stored is the truth: if Python restarts, the session opens again from there.

import { batch, signal } from "@preact/signals";
import { animationsFinished } from "../boards/kit/animation";
import { call, EngineLost, Refusal, restarts } from "../engine";
import { IDLE_MOVES } from "../engine/generated/constants";
import type { GameView, View } from "../engine/generated/core";
import type { Action, Reply, SessionView, Stored } from "../engine/generated/session";
import { now, startHeartbeat } from "../platform/awakeClock";
import { clearAlert } from "../platform/notices";
import { Queue } from "../platform/queue";
import { report } from "../ui/report";
import { close } from "./handles";

type CommonAction =
  | { kind: "move"; text: string }
  | { kind: "bot_move"; text: string; position: number }
  | { kind: "look"; at: number | null }
  | { kind: "resign" | "tick" | "idle" | "stop_idle" | "unrate" };

export abstract class Session<SomeView extends SessionView = SessionView, OwnAction extends Action = never> {
  /** Null until Python has opened the game. */
  readonly view = signal<SomeView | null>(null);
  /** Unlike the view, it changes only when the game's own part does. It may be there first, from a stored preview. */
  readonly gameView = signal<GameView | null>(null);
  /** An earlier position that the board starts from, to show the moves that are new to this device. */
  since: View | null = null;
  handle = 0;

  protected readonly stopping = new AbortController();
  private readonly queue = new Queue();
  private openedAfter = 0;
  private sought: number | null = null;
  private due: number | null = null;
  private timer?: ReturnType<typeof setTimeout>;
  private stopHeartbeat?: () => void;
  private search?: { key: string; stop: AbortController };

  /** Opens the game in Python from what is stored, and passes the reply to `adopt`. */
  protected abstract open(): Promise<void>;

  /** The game cannot be opened. */
  protected abstract fail(error: unknown): void;

  /** Says whether the reply may be shown. If another tab got there first, it may not. */
  protected async store(_stored: Stored, _view: SomeView | null): Promise<boolean> {
    return true;
  }

  /** Returns the way to stop. */
  start(): () => void {
    const reopen = () => this.reopen(() => !this.handle || this.openedAfter !== restarts.peek());
    this.onStop(restarts.subscribe(reopen));
    return () => this.stop();
  }

  /** Rejects with a Refusal if the move is not taken. */
  play(move: string): Promise<void> {
    return this.act({ kind: "move", text: move });
  }

  /** Shows the position after so many moves, or with null the game as it stands. A later look may replace it. */
  look(at: number | null): Promise<void> {
    this.sought = at;
    return this.reporting(this.enqueue(async () => at === this.sought && this.send({ kind: "look", at })));
  }

  /** An action of the player. A refusal goes to the alert. */
  attempt(action: CommonAction | OwnAction): Promise<void> {
    clearAlert();
    return this.reporting(this.act(action));
  }

  /** A call about this game that changes nothing. If Python is lost, it is made again once the game is open. */
  async query<T>(question: (handle: number) => Promise<T>): Promise<T> {
    const { handle } = this;
    try {
      return await question(handle);
    } catch (error) {
      if (!isLost(error)) throw error;
      await this.enqueue(async () => this.handle === handle && this.open());
      return question(this.handle);
    }
  }

  /** Passes the game on, to a table for one, once no action is under way. If `take` succeeds, this session ends. */
  handOver<T>(take: (handle: number) => Promise<T>): Promise<T> {
    return this.enqueue(async () => {
      const taken = await take(this.handle).catch(async (error: unknown) => {
        if (!isLost(error)) throw error;
        await this.open();
        return take(this.handle);
      });
      this.stop();
      return taken;
    });
  }

  protected get stopped(): boolean {
    return this.stopping.signal.aborted;
  }

  protected stop(): void {
    if (this.stopped) return;
    this.stopping.abort();
    this.search?.stop.abort();
    this.stopHeartbeat?.();
    clearTimeout(this.timer);
    close(this.handle);
  }

  protected onStop(cleanUp: () => void): void {
    this.stopping.signal.addEventListener("abort", cleanUp);
  }

  protected async act(action: CommonAction | OwnAction): Promise<void> {
    const position = this.view.peek()?.position;
    await this.enqueue(() => this.send({ position, ...action }));
  }

  /** After the session has stopped, a task neither runs nor ends. */
  protected enqueue<T>(task: () => Promise<T>): Promise<T> {
    return this.queue.add(() => (this.stopped ? new Promise<never>(() => {}) : task()));
  }

  protected reporting(task: Promise<unknown>): Promise<void> {
    return task.then(
      () => {},
      (error: unknown) => report(error, this.gameView.peek()?.view.players),
    );
  }

  protected reopen(isNeeded = () => true): void {
    this.enqueue(async () => isNeeded() && this.open()).catch((error: unknown) => {
      // A new Python is on its way, and the session opens when that is up.
      if (!this.stopped && !(error instanceof EngineLost)) this.fail(error);
    });
  }

  /** Says whether the action took effect. Only for a task in the queue. */
  protected async send(action: Action | CommonAction): Promise<boolean> {
    const ask = () => call("session.act", { handle: this.handle, action, now: now() });
    const reply = await ask().catch(async (error: unknown) => {
      if (!isLost(error)) throw error;
      await this.open();
      // Nothing was stored, so the action is still to be done. A bot thinks again.
      return action.kind === "bot_move" || this.stopped ? null : ask();
    });
    return reply ? this.apply(reply, action) : true;
  }

  /** From now on this is the session in Python, and `reply` its first. */
  protected adopt(handle: number, reply: Reply): void {
    close(this.stopped ? handle : this.handle);
    if (this.stopped) return;
    [this.handle, this.openedAfter] = [handle, restarts.peek()];
    this.show(reply);
  }

  protected async apply(reply: Reply, _action: Action): Promise<boolean> {
    if (reply.stored && !(await this.store(reply.stored, reply.view as SomeView | null))) return false;
    this.show(reply);
    return true;
  }

  protected show({ view, kept, due }: Reply): void {
    if (this.stopped) return;
    if (view) {
      const game = withEarlierMoves(view.game, kept, this.gameView.peek());
      batch(() => {
        this.gameView.value = game;
        this.view.value = { ...view, game } as SomeView;
      });
      this.keepTime(view);
      this.think(view);
    }
    this.due = due;
    clearTimeout(this.timer);
    if (due !== null) this.timer = setTimeout(() => this.tick(), 1000 * (due - now()) + 2);
  }

  /** That of the bot that is to move. */
  protected findMove(signal: AbortSignal): Promise<string> {
    return call("session.think", { handle: this.handle }, { signal });
  }

  /** Drops the search for a bot's move, and begins it again. */
  protected thinkAgain(): void {
    const view = this.view.peek();
    this.search?.stop.abort();
    this.search = undefined;
    if (view && !this.stopped) this.think(view);
  }

  private tick(): void {
    if (this.due === null) return;
    this.due = null;
    void this.reporting(this.act({ kind: "tick" }));
  }

  private keepTime({ clock, game }: SessionView): void {
    if (clock && !game?.over) {
      this.stopHeartbeat ??= startHeartbeat((time) => time >= (this.due ?? time + 1) && this.tick());
    } else {
      this.stopHeartbeat?.();
      this.stopHeartbeat = undefined;
    }
  }

  /** Finds the move of the bot that is to move. Any change of the game ends the search. */
  private think({ bot_to_move, position, game }: SessionView): void {
    const key = `${this.handle} ${position}`;
    if (bot_to_move && this.search?.key === key) return;
    this.search?.stop.abort();
    this.search = bot_to_move ? { key, stop: new AbortController() } : undefined;
    if (!this.search) return;
    const [{ signal }, began] = [this.search.stop, performance.now()];
    this.findMove(signal)
      .then(async (text) => {
        const isIdle = Object.entries(IDLE_MOVES).some(([id, move]) => id === game?.view.game && move === text);
        await animationsFinished(began, isIdle ? 0 : undefined);
        await this.enqueue(async () => signal.aborted || this.send({ kind: "bot_move", text, position }));
      })
      .catch((error: unknown) => {
        const overtaken = signal.aborted || (error instanceof Refusal && error.reason.key === "session.stale");
        if (!overtaken && !isLost(error)) report(error);
      });
  }
}

/** A session of any kind, for the screens that all kinds share. */
export type AnySession = Pick<
  Session,
  "view" | "gameView" | "since" | "handle" | "play" | "look" | "attempt" | "query" | "handOver"
>;

function isLost(error: unknown): boolean {
  return error instanceof EngineLost || (error instanceof Refusal && error.reason.key === "session.closed");
}

/** A reply lists only the moves after the first `kept`. The old object stays if nothing in it has changed. */
function withEarlierMoves(game: GameView | null, kept: number, old: GameView | null): GameView | null {
  if (!game || !old) return game;
  if (kept === old.moves.length && JSON.stringify(game) === JSON.stringify({ ...old, moves: [], movers: [], log: [] }))
    return old;
  return {
    ...game,
    moves: old.moves.slice(0, kept).concat(game.moves),
    movers: old.movers.slice(0, kept).concat(game.movers),
    log: old.log.slice(0, kept).concat(game.log),
  };
}
