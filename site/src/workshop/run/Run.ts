// A game that the button Run plays between the bot in the editor and an opponent.

import { batch, signal } from "@preact/signals";
import { LoadFailure } from "../../engine/failure";
import type { Bot, SeatFault } from "../../engine/generated/workshop";
import { clearAlert } from "../../platform/notices";
import { say, texts } from "../../platform/texts";
import { report } from "../../ui/report";
import type { Mark } from "../editor/mark";
import { type Printed, playGame } from "../sandbox";
import { WatchedGame } from "../WatchedGame";
import { opponentPlayer, ownSeat } from "./opponent";

const t = texts("workshop.run");

/** The first moves can be followed, and the pauses then shrink, so that no game is held up for more than 3 s. */
const [FIRST_PAUSE_MS, SHRINKING] = [240, 0.92];

export class Run {
  readonly running = signal(false);
  readonly stopped = signal(false);
  readonly session = signal<WatchedGame | undefined>(undefined);
  readonly printed = signal<readonly Printed[]>([]);
  readonly fault = signal<SeatFault | null>(null);
  /** The seat of the bot in the editor. */
  seat = 0;
  private readonly mark = signal<(Mark & { code: string }) | undefined>(undefined);
  private stopping = new AbortController();
  private closeSession?: () => void;

  /** What the game itself cannot say. */
  get status(): string | undefined {
    const [fault, players] = [this.fault.value, this.session.value?.gameView.value?.view.players];
    if (fault) return t("forfeits", { name: players?.[fault.seat] ?? "" });
    return this.stopped.value ? t("stopped") : undefined;
  }

  /** Where the bot failed, while the code is still that which ran. */
  markIn(code: string): Mark | undefined {
    return this.mark.value?.code === code ? this.mark.value : undefined;
  }

  goToMark(): void {
    this.mark.value &&= { ...this.mark.value, focus: true };
  }

  /** A game that is under way makes room. */
  async start(bot: Bot): Promise<void> {
    this.stopping.abort();
    this.stopping = new AbortController();
    const { signal } = this.stopping;
    this.seat = ownSeat.peek();
    clearAlert();
    batch(() => {
      [this.running.value, this.stopped.value] = [true, false];
      [this.printed.value, this.fault.value, this.mark.value] = [[], null, undefined];
    });
    try {
      const fault = await this.play(bot, signal);
      signal.throwIfAborted();
      this.fault.value = fault;
      if (fault?.seat === this.seat && fault.line) {
        const advice = fault.advice ? `\n${say(fault.advice)}` : "";
        this.mark.value = { line: fault.line, text: say(fault.reason) + advice, code: bot.code };
      }
    } catch (error) {
      if (signal.aborted) return;
      this.stopped.value = true;
      // The workshop's frame says why there is no sandbox.
      if (!(error instanceof LoadFailure)) report(error);
    }
    this.running.value = false;
  }

  stop(): void {
    if (!this.running.peek()) return;
    this.stopping.abort();
    [this.running.value, this.stopped.value] = [false, true];
  }

  close(): void {
    this.stopping.abort();
    this.closeSession?.();
  }

  private async play(bot: Bot, signal: AbortSignal): Promise<SeatFault | null> {
    const players = [await opponentPlayer()];
    players.splice(this.seat, 0, { name: bot.name, code: bot.code });
    let session: WatchedGame | undefined;
    let pause = FIRST_PAUSE_MS;
    const onBegin = (record: string) => {
      this.closeSession?.();
      session = new WatchedGame(record, this.seat);
      this.closeSession = session.start();
      this.session.value = session;
    };
    const onPrint = (printed: Printed) => {
      if (signal.aborted) return;
      const earlier = this.printed.peek();
      this.printed.value = [...(earlier.at(-1)?.move === printed.move ? earlier.slice(0, -1) : earlier), printed];
    };
    // A session that has been closed answers no more.
    const stopped = new Promise((resolve) => signal.addEventListener("abort", resolve));
    const onMove = async (move: string) => {
      pause *= SHRINKING;
      await Promise.race([stopped, Promise.all([session?.add(move), new Promise((done) => setTimeout(done, pause))])]);
    };
    return (await playGame({ game: bot.game, players }, { signal, onBegin, onPrint, onMove })).fault;
  }
}
