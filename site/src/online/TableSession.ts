// This browser at one table: events go to Python, and what it answers is stored, sent and shown.

import { computed, effect, signal } from "@preact/signals";
import { atRest } from "../boards/kit/motion";
import { call, Refusal } from "../engine";
import type { GameView, Message } from "../engine/generated/core";
import type { Seat } from "../engine/generated/local";
import type { Invite, RequestKind, Step, TableView } from "../engine/generated/table";
import { openText } from "../game/saves";
import type { Ending, Session } from "../game/session";
import { type KeptTable, summaryOf, TABLES } from "../game/storedTables";
import { newToken } from "../net/keys";
import { clearAlert, refuse } from "../platform/notices";
import { Queue } from "../platform/queue";
import { forward } from "../platform/router";
import { changed, read, swap } from "../platform/storage";
import { say } from "../platform/texts";
import { report } from "../ui/report";
import { Connection } from "./Connection";
import { tableKey } from "./hosting";

const now = () => performance.now() / 1000;

export class TableSession implements Session {
  readonly sight = signal<TableView | null>(null);
  readonly scene = signal<GameView | null>(null);
  readonly hosting = signal(false);
  /** Another tab has taken over the table. Two at once would be two players with one token. */
  readonly displaced = signal(false);
  readonly connection = signal<Connection | null>(null);
  readonly fault = computed(() => this.connection.value?.fault.value ?? null);
  invite?: Invite;

  private readonly tab = Math.random().toString(36);
  private readonly stopping = new AbortController();
  private key = "";
  private kept?: KeptTable;
  private readonly queue = new Queue();
  private timer?: ReturnType<typeof setTimeout>;
  private at: number | null = null;
  private thinking = false;
  private awaited?: { resolve: () => void; reject: (refusal: Refusal) => void };

  constructor(readonly link: string) {}

  /** Returns the way to stop. */
  start(): () => void {
    this.inTurn(() => this.sit()).catch((error: unknown) => {
      if (this.stopped) return;
      forward("#/");
      report(error);
    });
    return () => this.stop();
  }

  /** Resolves when the host has taken the move. */
  async play(move: string): Promise<void> {
    const position = this.sight.peek()?.position ?? 0;
    let confirmed: Promise<void> | undefined;
    await this.inTurn(async () => {
      await this.apply(await call("table.ask", { verb: "move", text: move, position, now: now() }));
      if (!this.sight.peek()?.busy) return;
      confirmed = new Promise((resolve, reject) => {
        this.awaited = { resolve, reject };
      });
    });
    await confirmed;
  }

  /** A guest has no earlier views of a game with secrets. */
  get look(): Session["look"] {
    return this.sight.value?.hidden && !this.hosting.value ? undefined : (at) => this.lookAt(at);
  }

  /** Who has each seat, as a game on this device would say it. */
  get seats(): Seat[] {
    const { lobby, seat: own } = this.sight.peek() ?? {};
    return (lobby?.places ?? []).map(({ bot }, seat) => (seat === own ? "person" : (bot ?? "away")));
  }

  async ending(): Promise<Ending> {
    return { record: await call("table.record", {}), seats: this.seats };
  }

  ask(verb: RequestKind, text = ""): void {
    const position = this.sight.peek()?.position ?? 0;
    clearAlert();
    this.step(() => call("table.ask", { verb, text, position, now: now() }));
  }

  give(seat: number, to: { bot?: number; watcher?: number }): Promise<void> {
    clearAlert();
    return this.step(() => call("table.give", { seat, bot: to.bot ?? null, watcher: to.watcher ?? null, now: now() }));
  }

  /** Leaves the table for the game as this browser has it, and gives its record. The seat's token is kept. */
  retire(): Promise<string> {
    return this.inTurn(async () => {
      const record = await call("table.record", {});
      await this.keep({ listed: false });
      this.stop();
      return record;
    });
  }

  private get stopped(): boolean {
    return this.stopping.signal.aborted;
  }

  private stop(): void {
    if (this.stopped) return;
    this.stopping.abort();
    clearTimeout(this.timer);
    this.awaited?.resolve();
    this.connection.peek()?.close();
    void call("table.leave", {});
  }

  private async sit(): Promise<void> {
    const invite = await call("table.invitation", { link: this.link });
    this.invite = invite;
    this.key = TABLES + tableKey(invite);
    const old = await read<KeptTable>(this.key);
    if (this.stopped) return;
    const { token, hosting } = await call("table.sit", { invite, stored: old?.stored ?? null, new_token: newToken() });
    if (this.stopped) return;
    const first = await call("table.tick", { now: now() });
    const stored = first.stored ?? "";
    this.kept = { changed: Date.now(), listed: false, ...old, stored, link: this.link, tab: this.tab };
    const unchanged = await swap<KeptTable>(this.key, (found) => found?.stored === old?.stored, this.kept);
    if (!unchanged) return this.sit();
    if (this.stopped) return;
    this.hosting.value = hosting;
    this.connection.value = new Connection(invite, token, {
      routeChanged: (peer, route) => this.step(() => call("table.reach", { peer, route, now: now() })),
      message: (peer, text) => this.step(() => call("table.receive", { peer, text, now: now() }), true),
    });
    const unwatch = effect(() => {
      if (changed.value?.elsewhere && changed.value.key === this.key) void this.checkTab();
    });
    this.stopping.signal.addEventListener("abort", unwatch);
    await this.apply(first);
  }

  private async checkTab(): Promise<void> {
    if ((await read<KeptTable>(this.key))?.tab !== this.tab) this.giveWay();
  }

  private giveWay(): void {
    this.stop();
    const scene = this.scene.peek();
    this.scene.value = scene && { ...scene, entry: null };
    this.displaced.value = true;
  }

  private async keep(change: Partial<KeptTable>): Promise<void> {
    if (!this.kept) return;
    this.kept = { ...this.kept, ...change };
    if (!(await swap<KeptTable>(this.key, (found) => !found || found.tab === this.tab, this.kept))) this.giveWay();
  }

  /** What came from a peer can be shown before it is stored, since the peer would send it again. */
  private async apply({ stored, messages, due, sight, news }: Step, showFirst = false): Promise<void> {
    const before = this.sight.peek();
    if (showFirst) this.show(sight, news);
    if (stored !== null) await this.keep({ stored, ...listing(sight ?? before) });
    if (this.stopped) return;
    for (const [peer, text] of messages) this.connection.peek()?.send(peer, text);
    if (!showFirst) this.show(sight, news);
    clearTimeout(this.timer);
    if (due !== null) {
      this.timer = setTimeout(() => this.step(() => call("table.tick", { now: now() })), 1000 * (due - now()) + 2);
    }
    if (sight?.bot_to_move) this.think().catch(report);
    if (sight?.scene?.over && !before?.scene?.over) await openText(await call("table.record", {}), this.seats);
  }

  private show(sight: TableView | null, news: Message | null): void {
    if (sight) {
      const overtaken = sight.round !== this.sight.peek()?.round || (sight.scene?.moves.length ?? 0) <= (this.at ?? -1);
      if (overtaken && this.at !== null) this.lookAt(null);
      // A change in the lobby must not make the board start over.
      if (JSON.stringify(sight.scene) !== JSON.stringify(this.scene.peek())) this.scene.value = sight.scene;
      this.sight.value = sight;
    }
    if (this.awaited && !this.sight.peek()?.busy) {
      if (news) this.awaited.reject(new Refusal(news));
      else this.awaited.resolve();
      this.awaited = undefined;
    } else if (news) refuse(say(news, this.scene.peek()?.view.players));
  }

  private lookAt(at: number | null): Promise<void> {
    this.at = at;
    return this.step(() => (at === this.at ? call("table.look", { at, now: now() }) : null));
  }

  /** Slice by slice, so that messages and the host's own input get in between. */
  private async think(): Promise<void> {
    if (this.thinking) return;
    this.thinking = true;
    try {
      while (!this.stopped && this.sight.peek()?.bot_to_move) {
        const began = performance.now();
        while (!this.stopped && (await call("table.think", {})));
        await atRest(began);
        await this.inTurn(async () => this.apply(await call("table.move_bot", { now: now() })));
      }
    } finally {
      this.thinking = false;
    }
  }

  private step(ask: () => Promise<Step> | null, showFirst = false): Promise<void> {
    return this.inTurn(async () => {
      const step = await ask();
      if (step) await this.apply(step, showFirst);
    }).catch((error: unknown) => report(error, this.scene.peek()?.view.players));
  }

  /** After the table is left, a task neither runs nor ends: Python may be at another table by then. */
  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    return this.queue.add(() => (this.stopped ? new Promise<never>(() => {}) : task()));
  }
}

/** A finished game goes among the saved ones, so its table is no longer listed. */
function listing(sight: TableView | null): Partial<KeptTable> {
  if (!sight?.scene) return {};
  return { summary: summaryOf(sight.scene), changed: Date.now(), listed: sight.joined && !sight.scene.over };
}
