// A game on this device. Each change is stored before it is shown, unless another tab has changed the game first.

import { effect, signal } from "@preact/signals";
import { call, engineReady, NotLoaded, Refusal } from "../engine";
import type { GameView } from "../engine/generated/core";
import type { LocalAction, LocalView } from "../engine/generated/local";
import type { Action, Reply, Stored } from "../engine/generated/session";
import type { Fault, SeatFault } from "../engine/generated/workshop";
import { close, newHandle } from "../game/handles";
import { openedGames, storeReply } from "../game/openGame";
import { isOwnBot, type SeatedBots } from "../game/ownBots";
import { score } from "../game/results";
import { Session } from "../game/Session";
import { onGameChangedElsewhere, readGame } from "../game/savedGames";
import { now } from "../platform/awakeClock";
import { notify, refuse } from "../platform/notices";
import { forward } from "../platform/router";
import { say, texts } from "../platform/texts";
import { report } from "../ui/report";

const t = texts("local.session");

export class LocalSession extends Session<LocalView, LocalAction> {
  /** The text that this tab last read or wrote. */
  private save?: string;

  private seatedBots?: Promise<SeatedBots>;
  /** Why the bot from the workshop that is to move does not. */
  readonly fault = signal<SeatFault | null>(null);

  constructor(
    readonly key: string,
    private readonly seatBots?: (until: AbortSignal) => Promise<SeatedBots>,
  ) {
    super();
  }

  /** After a fault. The bot starts afresh, with its code as it is now. */
  askAgain(): void {
    this.thinkAgain();
  }

  protected override async findMove(signal: AbortSignal): Promise<string> {
    const view = this.view.peek();
    const seat = view?.bot_seat ?? 0;
    const who = view?.seats[seat];
    if (!isOwnBot(who) || !this.seatBots) return super.findMove(signal);
    this.seatedBots ??= this.seatBots(this.stopping.signal);
    const answer = await this.seatedBots
      .then((bots) => bots.moveOf(who, seat, this.handle, signal))
      .catch(faultIfNotLoaded);
    if (typeof answer === "string") return answer;
    // The game waits, until it changes or the bot is asked again.
    signal.throwIfAborted();
    this.fault.value = { ...answer, seat };
    await new Promise((resolve) => signal.addEventListener("abort", resolve));
    this.fault.value = null;
    throw signal.reason;
  }

  override start(): () => void {
    const stop = super.start();
    this.onStop(onGameChangedElsewhere(this.key, () => this.reopen()));
    // A link to this very game may be pasted while it is open.
    this.onStop(effect(() => void (openedGames.has(this.key) && this.reopen(() => openedGames.has(this.key)))));
    return stop;
  }

  protected async open(): Promise<void> {
    const [stored, handed] = [await readGame(this.key), openedGames.take(this.key)];
    // A game that another tab has deleted can be played on here, and is then saved again.
    const save = stored?.save ?? this.save;
    if (!save) throw new Refusal({ key: "local.session.missing", values: {} });
    if (handed && handed.opened.reply.stored?.text === save) {
      [this.save, this.since] = [save, this.handle ? null : handed.opened.since];
      return this.adopt(handed.handle, handed.opened.reply);
    }
    close(handed?.handle ?? 0);
    if (stored?.preview && !this.handle) this.gameView.value = previewOf(stored.preview);
    await engineReady(); // or a clock would count the wait
    const handle = newHandle();
    const reply = await call("local.resume", { handle, save, now: now(), ...this.onShow() });
    this.save = save;
    this.adopt(handle, reply);
  }

  /** What stays when the game opens again, because Python has restarted or another tab has stored its clock. */
  private onShow(): { holder?: number | null; at?: number | null } {
    const game = this.view.peek()?.game;
    if (!game) return {};
    const { seat, number } = game.view;
    return { holder: seat, at: number < game.moves.length ? number : null };
  }

  protected fail(error: unknown): void {
    forward("#/");
    report(error);
  }

  protected override async store(stored: Stored): Promise<boolean> {
    const written = await storeReply(this.key, this.save, stored);
    if (written) this.save = stored.text;
    else await this.open();
    return written;
  }

  protected override async send(action: Action): Promise<boolean> {
    const before = this.gameView.peek()?.moves;
    if ((await super.send(action)) || action.kind === "tick" || action.kind === "bot_move") return true;
    // The other tab may have stored no more than its clock.
    if (before?.join() === this.gameView.peek()?.moves.join() && (await super.send(action))) return true;
    refuse(t("overtaken"));
    return false;
  }

  protected override async apply(reply: Reply, action: Action): Promise<boolean> {
    const hadResult = this.view.peek()?.result;
    if (!(await super.apply(reply, action))) return false;
    const view = this.view.peek();
    if (reply.news) notify(say(reply.news, view?.game?.view.players));
    if (view?.game && view.result && !hadResult && action.kind !== "seat")
      await score(view.game.view.game, view.result);
    return true;
  }
}

function faultIfNotLoaded(error: unknown): Fault {
  if (!(error instanceof NotLoaded)) throw error;
  return { reason: error.reason, line: null, traceback: "", advice: null };
}

function previewOf(stored: unknown): GameView | null {
  const { view, status, over } = stored as Partial<GameView>;
  return view?.board && status
    ? { view, moves: [], movers: [], log: [], status, over: Boolean(over), winners: view.winners, entry: null }
    : null;
}
