// This browser at one table: what the player and the peers do goes to Python, and its replies are stored and sent.

import { computed, effect, signal, untracked } from "@preact/signals";
import { call, Refusal } from "../engine";
import type { Message } from "../engine/generated/core";
import type { Action, Reply, Stored } from "../engine/generated/session";
import type { Invite, OpenedTable, RequestKind, TableAction, TableView } from "../engine/generated/table";
import { close, newHandle } from "../game/handles";
import { saveCopy } from "../game/openGame";
import { Session } from "../game/Session";
import { type StoredTable, TABLES } from "../game/storedTables";
import { newToken } from "../net/keys";
import { now, sleeps } from "../platform/awakeClock";
import { notify, refuse } from "../platform/notices";
import { retryInNewerRelease } from "../platform/offline";
import { forward } from "../platform/router";
import { changed, read, readAll, revise, swap, textIn } from "../platform/storage";
import { texts } from "../platform/texts";
import { report } from "../ui/report";
import { Connection } from "./Connection";
import { createdTables, sameGameKey, tableKey } from "./hosting";

const t = texts("online.session");

/** For a last message to get out before the connection closes. */
const LINGER_MS = 300;

export class TableSession extends Session<TableView, TableAction> {
  /** Another tab has taken over the table. Two at once would be two players with one token. */
  readonly displaced = signal(false);
  readonly connection = signal<Connection | null>(null);
  readonly fault = computed(() => this.connection.value?.fault.value ?? null);
  invite?: Invite;

  private readonly tab = Math.random().toString(36);
  private key = "";
  private entry?: StoredTable;
  /** The tables that this one continues, by their keys. They leave the home page once the player has joined here. */
  private previous: [string, StoredTable][] = [];
  private awaited?: { resolve: () => void; reject: (refusal: Refusal) => void };

  constructor(readonly link: string) {
    super();
  }

  override start(): () => void {
    this.onStop(
      effect(() => {
        if (changed.value?.elsewhere && changed.value.key === this.key) void this.checkTab();
      }),
    );
    this.onStop(
      effect(() => {
        const connection = this.connection.value;
        if (this.view.value?.joined) untracked(() => connection?.join());
      }),
    );
    this.onStop(() => {
      this.awaited?.resolve();
      void this.leave();
    });
    this.onStop(sleeps.subscribe(() => this.interrupt()));
    this.onStop(this.fault.subscribe((fault) => fault && this.interrupt()));
    addEventListener("offline", () => this.interrupt(), { signal: this.stopping.signal });
    return super.start();
  }

  /** Resolves when the host has taken the move. */
  override async play(move: string): Promise<void> {
    await super.play(move);
    if (!this.view.peek()?.busy) return;
    await new Promise<void>((resolve, reject) => {
      this.awaited = { resolve, reject };
    });
  }

  ask(kind: RequestKind, text = ""): void {
    void this.attempt({ kind, text });
  }

  /** Leaves the table for whatever `take` makes of its game. The seat's token is kept. */
  retire<T>(take: (handle: number) => Promise<T>): Promise<T> {
    return this.handOver(async (handle) => {
      const taken = await take(handle);
      await this.write({ listed: false });
      return taken;
    });
  }

  protected async open(): Promise<void> {
    const created = createdTables.take(this.link);
    this.invite ??= created?.opened.invite ?? (await call("table.invitation", { link: this.link }));
    const { invite } = this;
    this.key = TABLES + tableKey(invite);
    const old = await read<StoredTable>(this.key);
    const related = await readAll<StoredTable>(TABLES + sameGameKey(invite));
    this.previous = [...related]
      .filter(([host]) => host !== invite.host)
      .map(([host, table]): [string, StoredTable] => [TABLES + tableKey({ ...invite, host }), table])
      .sort(([, a], [, b]) => b.changed - a.changed);
    const [stored, previous] = [textIn(old, "stored") ?? null, textIn(this.previous[0]?.[1], "stored")];
    const handle = created?.handle ?? newHandle();
    const opened =
      created?.opened ??
      (await call("table.open", { handle, invite, stored, previous, new_token: newToken(), now: now() }));
    if (this.stopped) return close(handle);
    // For a player who is here already, the other tables may just as well be later ones.
    const view = opened.reply.view as TableView | null;
    if (view?.joined && !view.busy) this.previous = [];
    const text = opened.reply.stored?.text ?? "";
    this.entry = { changed: Date.now(), listed: false, ...old, stored: text, link: this.link, tab: this.tab };
    if (!(await swap<StoredTable>(this.key, (found) => (textIn(found, "stored") ?? null) === stored, this.entry))) {
      close(handle);
      return this.open();
    }
    this.adopt(handle, opened.reply);
    if (!this.stopped) this.connect(opened);
  }

  protected fail(error: unknown): void {
    void retryInNewerRelease();
    forward("#/");
    report(error);
  }

  /** What came from a peer can be shown before it is stored, since the peer would send it again. */
  protected override async apply(reply: Reply, { kind }: Action): Promise<boolean> {
    const wasOver = this.gameView.peek()?.over;
    if (kind === "receive") this.show(reply);
    if (reply.stored) await this.write(listing(reply.stored, (reply.view as TableView | null) ?? this.view.peek()));
    if (this.stopped) return false;
    for (const [peer, text] of reply.messages) this.connection.peek()?.send(peer, text);
    if (kind !== "receive") this.show(reply);
    this.settleMove(reply.news);
    if (this.view.peek()?.joined && this.view.peek()?.connected) await this.unlistPrevious();
    if (this.gameView.peek()?.over && !wasOver) await saveCopy(this.handle);
    return true;
  }

  /** A new Python knows nobody's route, so it gets a new connection. */
  private connect({ invite, token }: OpenedTable): void {
    this.connection.peek()?.close();
    const connection: Connection = new Connection(invite, token, {
      routeChanged: (peer, route) => {
        if (route === "away" && this.fault.peek()) this.interrupt();
        pass({ kind: "reach", peer, route });
      },
      message: (peer, text) => pass({ kind: "receive", peer, text }),
    });
    const pass = (action: TableAction) => this.connection.peek() === connection && this.reporting(this.act(action));
    this.connection.value = connection;
  }

  /** After a sleep or a loss of the network, a host stops the guests' clocks and a guest asks for the times. */
  private interrupt(): void {
    const view = this.view.peek();
    if (view?.clock && !view.game?.over) void this.reporting(this.act({ kind: "interrupted" }));
  }

  /** A guest tells the host on the way out. A host is told what leaving means for the others. */
  private async leave(): Promise<void> {
    const [view, connection] = [this.view.peek(), this.connection.peek()];
    const waited = view?.lobby?.places.some((place) => place.route && !place.host) && !view.game?.over;
    if (view?.hosting && waited && !this.displaced.peek()) notify(t(this.entry?.listed ? "paused" : "closed"));
    if (view?.joined && !view.hosting && !this.displaced.peek()) {
      const reply = await call("session.act", { handle: this.handle, action: { kind: "leave" }, now: now() }).catch(
        () => null,
      );
      for (const [peer, text] of reply?.messages ?? []) connection?.send(peer, text);
      await new Promise((resolve) => setTimeout(resolve, LINGER_MS));
    }
    connection?.close();
  }

  private async unlistPrevious(): Promise<void> {
    for (const [key] of this.previous.splice(0)) {
      const table = await read<StoredTable>(key);
      if (table?.listed) await revise<StoredTable>(key, async (found = table) => ({ ...found, listed: false }));
    }
  }

  private settleMove(news: Message | null): void {
    if (this.awaited && !this.view.peek()?.busy) {
      if (news) this.awaited.reject(new Refusal(news));
      else this.awaited.resolve();
      this.awaited = undefined;
    } else if (news) refuse(news, this.gameView.peek()?.view.players);
  }

  private async write(change: Partial<StoredTable>): Promise<void> {
    if (!this.entry) return;
    this.entry = { ...this.entry, ...change };
    if (!(await swap<StoredTable>(this.key, (found) => !found || found.tab === this.tab, this.entry))) this.giveWay();
  }

  private async checkTab(): Promise<void> {
    if ((await read<StoredTable>(this.key))?.tab !== this.tab) this.giveWay();
  }

  private giveWay(): void {
    this.displaced.value = true;
    this.stop();
    const game = this.gameView.peek();
    this.gameView.value = game && { ...game, entry: null };
    const view = this.view.peek();
    this.view.value = view && { ...view, clock: null, idle: null };
  }
}

/** A finished game goes among the saved ones, so its table is no longer listed. */
function listing({ text, summary }: Stored, view: TableView | null): Partial<StoredTable> {
  if (!summary || !view) return { stored: text };
  return { stored: text, summary, hosting: view.hosting, changed: Date.now(), listed: view.joined && !summary.over };
}
