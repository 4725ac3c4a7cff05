// Listens for any number of slow games, on one connection for each relay.

import type { Event } from "nostr-tools/pure";
import type { Relay, Subscription } from "../net/relay";
import { KIND } from "./envelope";
import type { GameSync, RelayStatus } from "./GameSync";

/** Relays limit the length of a filter. It names authors, since some never end a query for several `d` tags. */
const MAX_AUTHORS = 200;
/** Once one relay has answered, the others get this much longer. */
const GRACE_MS = 1500;
const TIMEOUT_MS = 10_000;

export class RelayFeed implements RelayStatus {
  settled = false;
  private games: readonly GameSync[] = [];
  private subscriptions = new Map<Relay, Subscription[]>();
  private timers: ReturnType<typeof setTimeout>[] = [];

  get live(): Relay[] {
    return [...this.subscriptions]
      .filter(([, all]) => all.every(({ state }) => state === "live"))
      .map(([relay]) => relay);
  }

  /** Asks afresh for these games, and no longer for any other. */
  listen(relays: readonly Relay[], games: readonly GameSync[]): void {
    for (const subscription of [...this.subscriptions.values()].flat()) subscription.close();
    for (const timer of this.timers) clearTimeout(timer);
    for (const relay of this.subscriptions.keys()) for (const game of this.games) game.forget(relay);
    [this.games, this.subscriptions, this.settled, this.timers] = [games, new Map(), false, []];
    const token = games[0]?.envelope.token;
    if (!token) return;
    const authors = [...new Set(games.flatMap((game) => game.envelope.authors))];
    const batches = Array.from({ length: Math.ceil(authors.length / MAX_AUTHORS) }, (_, index) =>
      authors.slice(index * MAX_AUTHORS, (index + 1) * MAX_AUTHORS),
    );
    for (const relay of relays) {
      this.subscriptions.set(
        relay,
        batches.map((batch) => this.subscribe(relay, batch, token)),
      );
    }
    this.settleWithin(relays.length > 0 ? TIMEOUT_MS : 0);
  }

  private subscribe(relay: Relay, authors: string[], token: string): Subscription {
    // Some relays return every version of an event, so the limit leaves room.
    const subscription = relay.subscribe({ kinds: [KIND], authors, limit: 500 }, token, {
      event: (event) => this.deliver(relay, event, subscription.state !== "live"),
      stateChanged: () => {
        if (subscription.state !== "live") for (const game of this.games) game.forget(relay);
        const isLoading = [...this.subscriptions.values()].flat().some(({ state }) => state === "loading");
        if (!this.settled && (!isLoading || subscription.state === "live")) this.settleWithin(isLoading ? GRACE_MS : 0);
        for (const game of this.games) game.schedule();
      },
    });
    return subscription;
  }

  private deliver(relay: Relay, event: Event, stored: boolean): void {
    for (const game of this.games) if (game.envelope.isFor(event)) game.receive(relay, event, stored);
  }

  private settleWithin(ms: number): void {
    const settle = () => {
      if (this.settled) return;
      this.settled = true;
      for (const game of this.games) game.schedule(0);
    };
    this.timers.push(setTimeout(settle, ms));
  }
}
