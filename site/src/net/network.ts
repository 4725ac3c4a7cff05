// This browser's connections at one table: to the host, or as the host to every guest. It moves opaque messages, and
// vouches for the public key of whoever sent one.

import type { Event } from "nostr-tools/pure";
import { Backoff } from "./backoff";
import { hasFailed } from "./diagnosis";
import { liveEvent, liveFilter, MAX_CONTENT, sessionOf } from "./events";
import { PING } from "./frames";
import { addressOf, publicKeyOf, randomHex, sharedKey } from "./keys";
import { Peer, type Route } from "./peer";
import type { Relay, RelayPool } from "./relay";
import { RelayGroup, type RelayStatus } from "./relayGroup";
import { TokenBucket } from "./tokenBucket";

const TICK_MS = 500;
const MAX_PEERS = 32;
const FORGET_MS = 120_000;
const MAX_FROM_GUEST = 16_000;
const MAX_FROM_HOST = 1_000_000;
/** Between the encrypted frames of one event. */
const SEPARATOR = " ";
/** What the host tells everybody who may be waiting for it. It is signed and says nothing, so it is not encrypted. */
const HOST_IS_HERE = "here ";
const ANNOUNCE_AGAIN_SECONDS = [3, 5, 5, 10, 10, 15, 15, 30, 30, 30, 60];
/** For so long, relays that open later get the same announcement, which then needs only one answer. */
const ANNOUNCEMENT_MS = 3000;
/** A guest who has not found the host after this long looks on the spare relays too. */
const SEARCH_MS = 10_000;

export interface NetworkOptions {
  secret: string;
  host: string;
  token: string;
  pool: RelayPool;
  relays: readonly string[];
  /** Used as well once fewer than two of `relays` work. */
  spareRelays: readonly string[];
  /** Null while WebRTC must not be used. */
  rtcConfig(): RTCConfiguration | null;
  /** Also with the same route, when messages may have been lost. */
  routeChanged(peer: string, route: Route): void;
  message(peer: string, text: string): void;
  relaysChanged(status: RelayStatus[]): void;
}

export class Network {
  private readonly hosting: boolean;
  private readonly session = randomHex(6);
  private readonly everybody: string;
  private readonly relays: RelayGroup;
  /** Whoever was last sent to is at the end. */
  private readonly peers = new Map<string, Peer>();
  private readonly strangers = new TokenBucket(30, 3);
  private readonly recalls = new TokenBucket(3, 0.2);
  /** A relay that keeps dropping the socket must not use up the events of a table at rest. */
  private readonly reconnections = new TokenBucket(3, 1 / 400);
  private readonly announcements = new Backoff(ANNOUNCE_AGAIN_SECONDS);
  private announcement?: { event: Event; at: number };
  private announceAt = 0;
  private flushing = false;
  private reported = "";
  private readonly closing = new AbortController();

  /** Throws if the host's key is no point of the curve. */
  constructor(private readonly options: NetworkOptions) {
    const { secret, host, token, pool } = options;
    const own = publicKeyOf(token);
    this.hosting = own === host;
    this.everybody = addressOf(secret, "everybody");
    if (!this.hosting) this.peers.set(host, this.newPeer(host));
    const addresses = [addressOf(secret, own), ...(this.hosting ? [] : [this.everybody])];
    this.relays = new RelayGroup(pool, liveFilter(addresses), token, {
      listening: (url, first) => this.relayOpened(pool.get(url), first),
      event: (event, url, repeated) => this.receive(event, url, repeated),
    });
    this.addRelays(options.relays);

    const { signal } = this.closing;
    const timer = setInterval(() => this.tick(), TICK_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    addEventListener("online", () => this.networkChanged(), { signal });
    addEventListener("pagehide", () => this.sayGoodbye(), { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && this.restored(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.wake(), { signal });
  }

  /** A message may be lost, or replaced by a later one to the same peer. */
  send(peer: string, message: string): void {
    this.peers.get(peer)?.send(message);
  }

  addRelays(urls: readonly string[]): void {
    this.relays.add(urls);
    this.checkRelays();
  }

  /** After a sleep or a change of network, nothing that looks open can be taken on trust. */
  wake(): void {
    this.relays.wake();
    if (!this.recalls.take()) return;
    this.announcements.reset();
    for (const peer of this.peers.values()) peer.ping();
    if (this.hosting ? !this.allDirect : this.hostIsAway) this.announce();
  }

  close(): void {
    this.sayGoodbye();
    this.closing.abort();
    for (const peer of this.peers.values()) peer.close();
    this.peers.clear();
    this.relays.close();
  }

  private get allDirect(): boolean {
    const routes = [...this.peers.values()].map((peer) => peer.route);
    return routes.length > 0 && routes.every((route) => route === "direct");
  }

  private get hostIsAway(): boolean {
    return this.peers.get(this.options.host)?.route === "away";
  }

  /** Back from the browser's cache of pages, after its goodbye. */
  private restored(): void {
    for (const peer of this.peers.values()) peer.disconnect();
    this.networkChanged();
  }

  private networkChanged(): void {
    for (const peer of this.peers.values()) peer.retryDirect();
    this.wake();
  }

  private tick(): void {
    const now = performance.now();
    // When one relayed guest is due, all are pinged, so that one event serves them from then on.
    if ([...this.peers.values()].some((peer) => peer.relayed.pingIsDue)) this.pingRelayed();
    for (const [key, peer] of this.peers) {
      peer.tick();
      if (this.hosting && peer.route === "away" && now - peer.routeSince > FORGET_MS) this.dropPeer(key);
    }
    this.checkRelays();
    this.flush();
    // A host learns only by trying that the relays take its events again.
    const refused = this.hosting && !this.allDirect && this.relays.listening.every((relay) => relay.refusal);
    if ((refused || this.hostIsAway) && now >= this.announceAt) this.announce();
  }

  private pingRelayed(): void {
    for (const peer of this.peers.values()) if (peer.route === "relay") peer.ping();
  }

  private checkRelays(): void {
    const host = this.peers.get(this.options.host);
    const searching = host?.route === "away" && performance.now() - host.routeSince > SEARCH_MS;
    const { relays, spareRelays } = this.options;
    const usable = this.relays.status.filter((relay) => relays.includes(relay.url) && !hasFailed(relay));
    if (searching || usable.length < 2) this.relays.add(spareRelays);
    const { status } = this.relays;
    const text = JSON.stringify([status, navigator.onLine]);
    if (text !== this.reported) this.options.relaysChanged(status);
    this.reported = text;
  }

  private relayOpened(relay: Relay, first: boolean): void {
    this.checkRelays();
    const announcing = this.hosting || this.hostIsAway || this.recentAnnouncement;
    const wasCutOff = this.relays.listening.length === 1;
    if (this.allDirect || !(announcing || wasCutOff) || !(first || this.reconnections.take())) return;
    if (announcing) this.announce(relay);
    else for (const peer of this.peers.values()) peer.resync();
  }

  private get recentAnnouncement(): Event | undefined {
    const { announcement } = this;
    return announcement && performance.now() - announcement.at < ANNOUNCEMENT_MS ? announcement.event : undefined;
  }

  /** A guest pings the host, and the host says that it is here: on all relays, or on one that has just opened. */
  private announce(opened?: Relay): void {
    const targets = (opened ? [opened] : this.relays.willing).filter((relay) => relay.canPublish);
    if (!targets.length) {
      this.announceAt = 0;
      return;
    }
    let event = opened && this.recentAnnouncement;
    if (!event) {
      const { secret, host } = this.options;
      const ping = this.peers.get(host)?.encrypt(PING);
      event = ping ? this.sign(addressOf(secret, host), ping) : this.sign(this.everybody, HOST_IS_HERE + randomHex(4));
      this.announcement = { event, at: performance.now() };
      this.announceAt = performance.now() + this.announcements.next();
    }
    this.relays.publish(event, targets);
  }

  private receive(event: Event, url: string, repeated: boolean): void {
    const { pubkey: sender, content } = event;
    const known = this.peers.get(sender);
    known?.noteRelay(url, repeated);
    if (repeated || content.length > MAX_CONTENT) return;
    const mayBeGuest = this.hosting && sender !== this.options.host;
    const peer = known ?? (mayBeGuest && this.strangers.take() ? this.newPeer(sender) : null);
    if (!peer) return;
    const frames = content.split(SEPARATOR, MAX_PEERS).flatMap((part) => peer.decrypt(part) ?? []);
    if (!known) {
      if (!frames.length || !this.makeRoom()) return;
      this.peers.set(sender, peer);
      peer.noteRelay(url, false);
    }
    if (!peer.fromRelay(frames, sessionOf(event))) return;
    if (!this.hosting && content.startsWith(HOST_IS_HERE) && this.recalls.take()) {
      if (this.hostIsAway) this.announce();
      else peer.resync();
    }
  }

  private newPeer(key: string): Peer {
    const { token, secret, rtcConfig, routeChanged, message } = this.options;
    return new Peer({
      key: sharedKey(token, key, secret),
      offering: !this.hosting,
      rtcConfig,
      maxLength: this.hosting ? MAX_FROM_GUEST : MAX_FROM_HOST,
      queued: () => this.flushSoon(),
      routeChanged: (route) => {
        if (!this.hosting) {
          this.announcements.reset();
          // A host that has said goodbye will say when it is back.
          this.announceAt = this.peers.get(key)?.saidGoodbye ? performance.now() + SEARCH_MS : 0;
        }
        routeChanged(key, route);
      },
      message: (text) => message(key, text),
    });
  }

  private makeRoom(): boolean {
    const [idle] = [...this.peers].find(([, peer]) => peer.route === "away") ?? [];
    if (this.peers.size >= MAX_PEERS && idle) this.dropPeer(idle);
    return this.peers.size < MAX_PEERS;
  }

  private dropPeer(key: string): void {
    this.peers.get(key)?.close();
    this.peers.delete(key);
  }

  /** The last messages and the goodbye do not wait in the outboxes, which are about to go. */
  private sayGoodbye(): void {
    this.flush();
    for (const peer of this.peers.values()) peer.sayGoodbye();
    this.publishNext(() => this.relays.willing);
  }

  /** After the present task, so that all that it sends leaves together. */
  private flushSoon(): void {
    if (this.flushing) return;
    this.flushing = true;
    queueMicrotask(() => {
      this.flushing = false;
      this.flush();
    });
  }

  private flush(): void {
    while (this.publishNext((peer) => this.relays.targetsFor(peer.heardOn)));
  }

  /** One event with as many waiting frames as fit, of any peers. Says whether there was one. */
  private publishNext(targetsFor: (peer: Peer) => Relay[]): boolean {
    const parts: string[] = [];
    const recipients = new Set<string>();
    const targets = new Set<Relay>();
    for (const [key, peer] of [...this.peers]) {
      const relays = peer.outbox.peek() ? targetsFor(peer) : [];
      if (!relays.length || (peer.isFirstRelease && parts.length)) continue;
      for (let frame = peer.outbox.peek(); frame; frame = peer.isFirstRelease ? undefined : peer.outbox.peek()) {
        const part = peer.encrypt(frame);
        if ([...parts, part].join(SEPARATOR).length > MAX_CONTENT) break;
        parts.push(part);
        peer.outbox.shift();
        recipients.add(key);
      }
      if (!recipients.has(key)) continue;
      for (const relay of relays) targets.add(relay);
      this.peers.delete(key);
      this.peers.set(key, peer);
      if (peer.isFirstRelease) break;
    }
    const [first, ...others] = recipients;
    if (!first) return false;
    const address = others.length ? this.everybody : addressOf(this.options.secret, first);
    this.relays.publish(this.sign(address, parts.join(SEPARATOR)), targets);
    return true;
  }

  private sign(address: string, content: string): Event {
    return liveEvent(address, content, this.session, this.options.token);
  }
}
