// A slow game on the screen. It only reads and writes the stored game, which sync.ts keeps in step with the relays.

import { computed, effect, signal } from "@preact/signals";
import { tableGame } from "../boards/catalogue";
import { animationsFinished } from "../boards/kit/animation";
import { call, Refusal } from "../engine";
import type { Action, Reply, Stored } from "../engine/generated/session";
import type { SlowAction, SlowStored, SlowView } from "../engine/generated/slow";
import { newHandle } from "../game/handles";
import { Session } from "../game/Session";
import {
  changeSlowGame,
  isUnsent,
  readSlowGame,
  SLOW_GAMES,
  slowGames,
  toStoredSlowGame,
} from "../game/storedSlowGames";
import { now } from "../platform/awakeClock";
import { notify } from "../platform/notices";
import { forward } from "../platform/router";
import { onChange } from "../platform/storage";
import { say } from "../platform/texts";
import { preload } from "../ui/lazy";
import { report } from "../ui/report";
import { openGame, startSync, syncs } from "./sync";

/** "queued": the player has done something that no relay has taken yet, and none is likely to soon. */
export type Delivery = "sent" | "sending" | "queued";

export class SlowSession extends Session<SlowView, SlowAction> {
  private readonly sync = computed(() => syncs.value.get(this.key));
  /** Whether no relay works, as far as this device can tell. */
  readonly stuck = computed(() => Boolean(this.sync.value?.stuck.value));
  readonly delivery = computed((): Delivery => {
    const game = slowGames.rows.value.get(SLOW_GAMES + this.key);
    // The list is a moment behind the session.
    if (game && !isUnsent(game) && game.actions >= this.actions.value) return "sent";
    return this.stuck.value ? "queued" : "sending";
  });

  private readonly actions = signal(0);
  /** The text that this tab last read or wrote. */
  private save?: string;
  private replayingAt?: number;

  constructor(readonly key: string) {
    super();
  }

  override start(): () => void {
    const stop = super.start();
    openGame.value = this.key;
    startSync();
    const hold = () => this.hold(this.view.peek());
    document.addEventListener("visibilitychange", hold);
    this.onStop(onChange((key) => key === SLOW_GAMES + this.key && this.catchUp()));
    this.onStop(effect(() => void (this.sync.value?.fetched.value && this.catchUp())));
    this.onStop(this.view.subscribe((view) => void this.replay(view)));
    this.onStop(() => {
      document.removeEventListener("visibilitychange", hold);
      this.hold(null);
      if (openGame.peek() === this.key) openGame.value = null;
    });
    return stop;
  }

  protected async open(): Promise<void> {
    // A game that another tab has deleted can be played on here, and is then saved again.
    const save = (await readSlowGame(this.key))?.save ?? this.save;
    if (!save) throw new Refusal({ key: "slow.session.missing", values: {} });
    const [handle, fetched] = [newHandle(), Boolean(this.view.peek()?.fetched)];
    const reply = await call("slow.resume", { handle, save, fetched, now: now() });
    this.save = save;
    this.adopt(handle, reply);
    // If that fails, the stored game has changed again, and this catches up with it.
    if (reply.stored) await this.write(reply.stored as SlowStored);
  }

  protected fail(error: unknown): void {
    forward("#/");
    report(error);
  }

  protected override async store(stored: Stored, view: SlowView | null): Promise<boolean> {
    if (view?.mid_turn) this.hold(view);
    const written = await this.write(stored as SlowStored);
    if (!written) await this.open();
    this.hold((written && view) || this.view.peek());
    return written;
  }

  /** Something arrived just before the action was stored. Python refuses it now if the game has moved on. */
  protected override async send(action: Action): Promise<boolean> {
    while (!(await super.send(action))) if (this.stopped || action.kind === "reload") return false;
    return true;
  }

  protected override async apply(reply: Reply, action: Action): Promise<boolean> {
    if (action.kind === "reload") this.save = action.text;
    const applied = await super.apply(reply, action);
    if (reply.news) notify(say(reply.news));
    return applied;
  }

  private async write(stored: SlowStored): Promise<boolean> {
    const written =
      stored.text === this.save ||
      (await changeSlowGame(this.key, (old) =>
        old && old.save !== this.save ? undefined : toStoredSlowGame(stored, old),
      ));
    if (written) [this.save, this.actions.value] = [stored.text, stored.actions];
    return written;
  }

  private catchUp(): void {
    const task = async () => {
      if (!this.handle) return;
      const fetched = this.sync.peek()?.fetched.peek();
      const text = (await readSlowGame(this.key))?.save;
      if (text && text !== this.save) await this.send({ kind: "reload", text });
      if (fetched && !this.view.peek()?.fetched) await this.send({ kind: "fetched" });
    };
    void this.reporting(this.enqueue(task));
  }

  /** A turn of several moves is one event, unless the player goes away in the middle of it. */
  private hold(view: SlowView | null): void {
    const sync = this.sync.peek();
    if (!sync) return;
    sync.holding = Boolean(view?.mid_turn) && !document.hidden;
    sync.schedule();
  }

  /** Shows the next of the moves that are new to the player, once the board is at rest. */
  private async replay(view: SlowView | null): Promise<void> {
    const at = view?.replaying ? view.game?.view.number : undefined;
    if (at === this.replayingAt) return;
    this.replayingAt = at;
    const board = tableGame(view?.game?.view.game)?.board;
    if (at === undefined || !board) return;
    await preload(board).catch(() => {});
    await animationsFinished(performance.now());
    if (at === this.replayingAt) await this.reporting(this.act({ kind: "replay" }));
  }
}
