// A client of one Nostr relay (NIP-01, and NIP-42 for authentication), which all parts of the page share. It connects
// while somebody uses it, and keeps the page inside the limits that relays ship with.
//
// nostr-tools' own client authenticates one key for each socket, and reports the end of stored events when none came.

import { type Filter, matchFilter } from "nostr-tools/filter";
import { makeAuthEvent } from "nostr-tools/nip42";
import { type Event, validateEvent, verifyEvent } from "nostr-tools/pure";
import { Backoff } from "./backoff";
import { signEvent } from "./keys";
import { RelaySocket } from "./relaySocket";
import { TokenBucket } from "./tokenBucket";

/** Twelve events at once, which seats a table of four, and then 18 a minute. So never more than 30 in a minute. */
const BUDGET = { burst: 12, rate: 18 / 60 };
const REPLY_MS = 20_000;
/** How long an event waits for its turn. Relays refuse an ephemeral one that is a minute old. */
const QUEUE_MS = 30_000;
const POLL_MS = 200;
const LINGER_MS = 5000;
const PAUSE_SECONDS = [5, 10, 20, 40, 60];
const MAX_LOGINS = 2;
const MAX_REASON = 200;

/** "loading" until the stored events have come, and "down" from a lost socket until they have come again. */
export type SubscriptionState = "loading" | "live" | "refused" | "down";

export interface Subscription {
  readonly state: SubscriptionState;
  /** The relay's words for "refused". */
  readonly reason: string;
  close(): void;
}

export interface SubscriptionListener {
  /** It matches the filter and its signature is checked. It is a stored one unless the state is "live". */
  event(event: Event): void;
  stateChanged(): void;
}

export interface PublishResult {
  /** "unconfirmed": sent, and no OK came. Some relays never send one for an ephemeral event. */
  outcome: "accepted" | "unconfirmed" | "refused" | "unsent";
  reason: string;
}

interface OpenSubscription extends Subscription {
  state: SubscriptionState;
  reason: string;
  filter: Filter;
  token: string;
  listener: SubscriptionListener;
  logins: number;
  backoff: Backoff;
  /** For giving up on the stored events, or for asking again after a refusal. */
  timer?: ReturnType<typeof setTimeout>;
}

export const isRateLimit = (reason: string): boolean => reason.startsWith("rate-limited:");
const needsLogin = (reason: string) => reason.startsWith("auth-required:");

export class Relay {
  /** Why it turned down the last event, until it takes one. */
  refusal: { reason: string; at: number } | null = null;

  private readonly socket: RelaySocket;
  private readonly subscriptions = new Map<string, OpenSubscription>();
  private readonly awaitingOk = new Map<string, (result: PublishResult) => void>();
  private readonly budget = new TokenBucket(BUDGET.burst, BUDGET.rate);
  /** Checking a signature takes milliseconds, so a flood must not reach it. */
  private readonly intake = new TokenBucket(500, 50);
  private readonly pauses = new Backoff(PAUSE_SECONDS);
  private pausedUntil = 0;
  private queued = 0;
  private users = 0;
  private nextId = 0;
  private linger?: ReturnType<typeof setTimeout>;
  private challenge: string | null = null;
  /** By token, for the present challenge. */
  private logins = new Map<string, Promise<unknown>>();

  constructor(readonly url: string) {
    this.socket = new RelaySocket(url, {
      opened: () => {
        for (const id of this.subscriptions.keys()) this.request(id);
      },
      message: (message) => this.receive(message),
      closed: () => this.disconnected(),
    });
  }

  /** Whether `publish` would send at once. */
  get canPublish(): boolean {
    return this.queued === 0 && this.isReady;
  }

  /** Lasts through reconnections and refusals. `token` signs in, should the relay ask for that. */
  subscribe(filter: Filter, token: string, listener: SubscriptionListener): Subscription {
    const id = String(this.nextId++);
    const close = () => {
      if (!this.subscriptions.delete(id)) return;
      clearTimeout(subscription.timer);
      this.socket.send(["CLOSE", id]);
      this.release();
    };
    const subscription: OpenSubscription = {
      state: "loading",
      reason: "",
      filter,
      token,
      listener,
      logins: 0,
      backoff: new Backoff(PAUSE_SECONDS),
      close,
    };
    this.subscriptions.set(id, subscription);
    this.acquire();
    this.request(id);
    return subscription;
  }

  /** At most `limit` stored events. They are not `complete` if the relay failed, refused or did not end in time. */
  query(filter: Filter & { limit: number }, token: string): Promise<{ events: Event[]; complete: boolean }> {
    return new Promise((resolve) => {
      const events = new Map<string, Event>();
      const finish = (complete: boolean) => {
        clearTimeout(timer);
        subscription.close();
        resolve({ events: [...events.values()], complete });
      };
      const timer = setTimeout(() => finish(false), REPLY_MS);
      const subscription = this.subscribe(filter, token, {
        event: (event) => events.set(event.id, event).size >= filter.limit && finish(true),
        stateChanged: () => finish(subscription.state === "live"),
      });
    });
  }

  /** Waits for the budget and the socket, and tries again after a rate limit, a login or a lost socket. */
  async publish(event: Event, token: string): Promise<PublishResult> {
    const deadline = performance.now() + QUEUE_MS;
    let result: PublishResult = { outcome: "unsent", reason: "" };
    let logins = 0;
    this.acquire();
    while (performance.now() < deadline) {
      if (!this.isReady) {
        this.queued += 1;
        await sleep(POLL_MS);
        this.queued -= 1;
        continue;
      }
      this.budget.take();
      const sentAt = performance.now();
      result = await this.sendForOk("EVENT", event);
      if (needsLogin(result.reason) && logins++ < MAX_LOGINS) await this.logIn(token);
      else if (result.outcome !== "unsent") {
        this.noteResult(result, sentAt);
        if (!isRateLimit(result.reason)) break;
      }
    }
    this.release();
    return result;
  }

  /** After a sleep or a change of network, a socket may look open and be dead. */
  wake(): void {
    if (!this.users) return;
    this.socket.connect();
    this.socket.pingWithin(0);
  }

  private get isReady(): boolean {
    return this.socket.isOpen && performance.now() >= this.pausedUntil && !this.budget.isEmpty;
  }

  private acquire(): void {
    this.users += 1;
    clearTimeout(this.linger);
    this.socket.connect();
  }

  private release(): void {
    this.users -= 1;
    if (this.users) return;
    this.linger = setTimeout(() => {
      this.socket.close();
      this.disconnected();
    }, LINGER_MS);
  }

  private noteResult({ outcome, reason }: PublishResult, sentAt: number): void {
    const now = performance.now();
    if (outcome === "refused") this.refusal = { reason, at: now };
    else if (this.refusal && this.refusal.at <= sentAt) this.refusal = null;
    // Events that were on their way together count as one offence.
    if (!isRateLimit(reason) || now < this.pausedUntil) return;
    if (now - this.pausedUntil > 60_000) this.pauses.reset();
    this.pausedUntil = now + this.pauses.next();
  }

  private sendForOk(type: "EVENT" | "AUTH", event: Event): Promise<PublishResult> {
    return new Promise((resolve) => {
      const earlier = this.awaitingOk.get(event.id);
      const settle = (result: PublishResult) => {
        clearTimeout(timer);
        this.awaitingOk.delete(event.id);
        earlier?.(result);
        resolve(result);
      };
      const timer = setTimeout(() => settle({ outcome: "unconfirmed", reason: "" }), REPLY_MS);
      this.awaitingOk.set(event.id, settle);
      this.socket.send([type, event]);
      this.socket.pingWithin(3000);
    });
  }

  /** Only on demand, since a login tells the relay which key is listening. The retry shows whether it worked. */
  private async logIn(token: string): Promise<void> {
    // The challenge should come before the refusal, but may be just behind it.
    if (this.challenge === null) await sleep(1000);
    if (this.challenge === null) return;
    if (!this.logins.has(token)) {
      this.logins.set(token, this.sendForOk("AUTH", signEvent(makeAuthEvent(this.url, this.challenge), token)));
    }
    await this.logins.get(token);
  }

  private request(id: string): void {
    const subscription = this.subscriptions.get(id);
    if (!subscription || !this.socket.isOpen) return;
    clearTimeout(subscription.timer);
    subscription.timer = setTimeout(() => subscription.state === "loading" && setState(subscription, "down"), REPLY_MS);
    this.socket.send(["REQ", id, subscription.filter]);
  }

  private receive([type, id, ...rest]: unknown[]): void {
    if (typeof id !== "string") return;
    const subscription = this.subscriptions.get(id);
    if (type === "AUTH") [this.challenge, this.logins] = [id, new Map()];
    else if (type === "OK") this.awaitingOk.get(id)?.(resultOf(rest[0], reasonIn(rest[1])));
    else if (!subscription) return;
    else if (type === "EVENT") this.deliver(subscription, rest[0]);
    else if (type === "EOSE") setState(subscription, "live");
    else if (type === "CLOSED") this.refused(id, subscription, reasonIn(rest[0]));
  }

  private deliver({ filter, listener }: OpenSubscription, received: unknown): void {
    const event = received as Event;
    if (validateEvent(event) && matchFilter(filter, event) && this.intake.take() && verifyEvent(event)) {
      listener.event(event);
    }
  }

  private refused(id: string, subscription: OpenSubscription, reason: string): void {
    if (needsLogin(reason) && subscription.logins++ < MAX_LOGINS) {
      if (subscription.state === "live") setState(subscription, "loading");
      void this.logIn(subscription.token).then(() => this.request(id));
      return;
    }
    clearTimeout(subscription.timer);
    subscription.timer = setTimeout(() => {
      subscription.logins = 0;
      this.request(id);
    }, subscription.backoff.next());
    setState(subscription, "refused", reason);
  }

  private disconnected(): void {
    this.challenge = null;
    for (const settle of [...this.awaitingOk.values()]) settle({ outcome: "unsent", reason: "" });
    for (const subscription of [...this.subscriptions.values()]) {
      subscription.logins = 0;
      setState(subscription, "down");
    }
  }
}

/** One client for each address, and so one socket and one budget. */
export class RelayPool {
  private readonly relays = new Map<string, Relay>();

  get(url: string): Relay {
    const { href } = new URL(url);
    const relay = this.relays.get(href) ?? new Relay(href);
    this.relays.set(href, relay);
    return relay;
  }
}

export const relayPool = new RelayPool();

function setState(subscription: OpenSubscription, state: SubscriptionState, reason = ""): void {
  if (subscription.state === state && subscription.reason === reason) return;
  Object.assign(subscription, { state, reason });
  subscription.listener.stateChanged();
}

/** `mute:` says that nobody was listening, and `duplicate:` that the relay has the event. Neither is a refusal. */
function resultOf(accepted: unknown, reason: string): PublishResult {
  const taken = accepted === true || /^(mute|duplicate):/.test(reason);
  return taken ? { outcome: "accepted", reason: "" } : { outcome: "refused", reason };
}

/** A relay's words as one short line, without characters that hide or turn the text around them. */
function reasonIn(words: unknown): string {
  if (typeof words !== "string") return "";
  return words
    .slice(0, MAX_REASON)
    .replace(/[\s\p{C}]+/gu, " ")
    .trim();
}

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
