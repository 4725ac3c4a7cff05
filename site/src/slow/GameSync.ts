// Keeps one stored game and the relays in step: merges what they have, and publishes wherever one is behind.

import { signal } from "@preact/signals";
import type { Event } from "nostr-tools/pure";
import type { Bundle, Channel } from "../engine/generated/slow";
import { callWithRetry } from "../engine/retry";
import { changeSlowGame, isUnsent, readSlowGame, type StoredSlowGame, toStoredSlowGame } from "../game/storedSlowGames";
import { Backoff } from "../net/backoff";
import type { Relay } from "../net/relay";
import { Envelope, versionOf } from "./envelope";

/** Events come in bursts, which are merged in one go. */
const GATHER_MS = 30;
/** A tab in the background leaves the first try to the one in which the move was made. */
const HIDDEN_DELAY_MS = 2000;
const RETRY_SECONDS = [3, 10, 30, 120, 600];
const BUDGET_WAIT_MS = 3000;
const SPARE_VERSIONS = 8;

/** The newest event of one author on one relay. */
interface Copy {
  event: Event;
  /** It came from the relay's store. One that is only passed on proves nothing. */
  stored: boolean;
}

interface Opened {
  bundle: Bundle;
  version: string;
}

interface Attempt {
  version: string;
  busy: boolean;
  failed: boolean;
  notBefore: number;
  backoff: Backoff;
}

export interface RelayStatus {
  /** Those that have sent all that they have stored. */
  readonly live: readonly Relay[];
  /** Whether it no longer pays to wait for the others. */
  readonly settled: boolean;
}

export class GameSync {
  readonly envelope: Envelope;
  /** Whether what the relays had at first has been merged. */
  readonly fetched = signal(false);
  /** Whether no relay can be read, or none that can keeps what it is sent. */
  readonly stuck = signal(false);
  /** While the player is in the middle of a turn. */
  holding = false;

  private readonly copies = new Map<Relay, Map<string, Copy>>();
  private readonly attempts = new Map<Relay, Attempt>();
  private opened = new Map<string, Opened | null>();
  private sealed?: { version: string; event: Event };
  private readonly mergeBackoff = new Backoff(RETRY_SECONDS);
  private timer?: ReturnType<typeof setTimeout>;
  private dueAt = Number.POSITIVE_INFINITY;
  private running: Promise<void> = Promise.resolve();
  private waiting = false;
  private stopped = false;

  constructor(
    private readonly key: string,
    channel: Channel,
    private readonly relays: RelayStatus,
  ) {
    this.envelope = new Envelope(channel);
  }

  receive(relay: Relay, event: Event, stored: boolean): void {
    const copies = this.copies.get(relay) ?? new Map<string, Copy>();
    const old = copies.get(event.pubkey);
    if (old && (old.event.id === event.id ? old.stored || !stored : !replaces(event, old.event))) return;
    this.copies.set(relay, copies.set(event.pubkey, { event, stored }));
    this.schedule();
  }

  /** It may come back with less than it had. */
  forget(relay: Relay): void {
    this.copies.delete(relay);
    if (!this.attempts.get(relay)?.busy) this.attempts.delete(relay);
  }

  schedule(ms = GATHER_MS): void {
    if (this.stopped || performance.now() + ms >= this.dueAt) return;
    clearTimeout(this.timer);
    this.dueAt = performance.now() + ms;
    this.timer = setTimeout(() => {
      this.dueAt = Number.POSITIVE_INFINITY;
      if (this.waiting) return;
      this.waiting = true;
      this.running = this.running.then(() => this.step());
    }, ms);
  }

  /** The stored game has changed. */
  changed(elsewhere: boolean): void {
    this.schedule(elsewhere && document.hidden ? HIDDEN_DELAY_MS : 0);
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  private async step(): Promise<void> {
    this.waiting = false;
    const { settled } = this.relays;
    try {
      await this.merge();
      this.mergeBackoff.reset();
    } catch {
      // Python is down, or cannot read the save. To publish now might replace a later turn from another device.
      this.fetched.value ||= settled;
      this.stuck.value = true;
      return this.schedule(this.mergeBackoff.next());
    }
    const game = await readSlowGame(this.key);
    if (!game || this.stopped) return;
    if (settled) this.fetched.value = true;
    // What this seat has just sent from another device must not be replaced before the next step has merged it.
    if (this.allCopies.some(({ event }) => event.pubkey === this.envelope.author && !this.opened.has(event.id))) return;
    const { live } = this.relays;
    const version = versionOf(game.bundle);
    if (this.allCopies.some((copy) => copy.stored && this.versionIn(copy) === version)) await this.markSent(game);
    if (game.bundle.statements.length > 0 && !this.holding) {
      for (const relay of live) if (this.isBehind(relay, game, version)) this.publishWhenDue(relay, game, version);
    }
    this.stuck.value = settled && live.every((relay) => this.attempts.get(relay)?.failed);
  }

  private async merge(): Promise<void> {
    await changeSlowGame(this.key, async (game) => {
      if (!game) return undefined;
      const found = this.openCopies(game);
      const known = [versionOf(game.bundle), ...game.merged];
      if ([...found.keys()].every((version) => known.includes(version))) return undefined;
      // A new bundle may bring the signature that the moves of a known one lacked.
      const stored = await callWithRetry("slow.merge", { save: game.save, bundles: [...found.values()] });
      const merged = [...new Set([...found.keys(), ...game.merged])].slice(0, found.size + SPARE_VERSIONS);
      return { ...toStoredSlowGame(stored, game), merged };
    });
  }

  /** The bundles that the relays have now, by version. Each event is opened once. */
  private openCopies(game: StoredSlowGame): Map<string, Bundle> {
    const [before, checked] = [this.opened, [...game.bundle.statements]];
    this.opened = new Map();
    for (const { event } of this.allCopies) {
      if (this.opened.has(event.id)) continue;
      const bundle = before.has(event.id) ? before.get(event.id)?.bundle : this.envelope.open(event, checked);
      this.opened.set(event.id, bundle ? { bundle, version: versionOf(bundle) } : null);
      checked.push(...(bundle?.statements ?? []));
    }
    return new Map([...this.opened.values()].flatMap((each) => (each ? [[each.version, each.bundle]] : [])));
  }

  private get allCopies(): Copy[] {
    return [...this.copies.values()].flatMap((copies) => [...copies.values()]);
  }

  private versionIn({ event }: Copy): string | undefined {
    return this.opened.get(event.id)?.version;
  }

  /** Whoever sent an event reads it back, so another device's counts as soon as it is passed on. */
  private isBehind(relay: Relay, game: StoredSlowGame, version: string): boolean {
    const counts = ({ event, stored }: Copy) => stored || (!isUnsent(game) && event.id !== this.sealed?.event.id);
    return ![...(this.copies.get(relay)?.values() ?? [])].some(
      (copy) => this.versionIn(copy) === version && counts(copy),
    );
  }

  private publishWhenDue(relay: Relay, game: StoredSlowGame, version: string): void {
    const old = this.attempts.get(relay);
    if (old?.busy) return;
    const backoff = old?.version === version ? old.backoff : new Backoff(RETRY_SECONDS);
    const wait = old?.version === version ? old.notBefore - performance.now() : 0;
    // A repair waits for the relay's budget, so that fifty of them do not hold up a move.
    if (wait > 0 || (!isUnsent(game) && !relay.canPublish)) {
      this.schedule(wait > 0 ? wait : BUDGET_WAIT_MS);
      return;
    }
    const attempt = { version, busy: true, failed: Boolean(old?.failed), notBefore: 0, backoff };
    this.attempts.set(relay, attempt);
    void this.publish(relay, game, version).then((kept) => {
      Object.assign(attempt, { busy: false, failed: !kept, notBefore: performance.now() + backoff.next() });
      this.schedule();
    });
  }

  /** Says whether the relay gave the event back. Its OK is no proof. */
  private async publish(relay: Relay, game: StoredSlowGame, version: string): Promise<boolean> {
    const [event, { token }] = [this.eventFor(relay, game.bundle, version), this.envelope];
    const { outcome } = await relay.publish(event, token);
    if (outcome === "refused" || outcome === "unsent") return false;
    const { events } = await relay.query({ ids: [event.id], limit: 1 }, token);
    if (events.length === 0) return false;
    this.receive(relay, event, true);
    await this.markSent(game);
    return true;
  }

  /** One event serves all relays. One that has a later event from this seat gets its own, since others refuse the future. */
  private eventFor(relay: Relay, bundle: Bundle, version: string): Event {
    if (this.sealed?.version !== version) {
      this.sealed = { version, event: this.envelope.seal(bundle, this.sealed?.event.created_at) };
    }
    const [{ event }, own] = [this.sealed, this.copies.get(relay)?.get(this.envelope.author)?.event];
    const isBlocked = own && own.id !== event.id && own.created_at >= event.created_at;
    return isBlocked ? this.envelope.seal(bundle, own.created_at) : event;
  }

  private async markSent({ actions }: StoredSlowGame): Promise<void> {
    await changeSlowGame(this.key, (game) => (game && game.sent < actions ? { ...game, sent: actions } : undefined));
  }
}

/** As a relay decides it (NIP-01). */
const replaces = (event: Event, old: Event) =>
  event.created_at > old.created_at || (event.created_at === old.created_at && event.id < old.id);
