// Relays and WebRTC in memory, on fake timers. No socket is opened.

import { matchFilter } from "nostr-tools/filter";
import { verifyEvent } from "nostr-tools/pure";
import { vi } from "vitest";

export const pass = (seconds: number) => vi.advanceTimersByTimeAsync(1000 * seconds);

const relays = new Map<string, FakeRelay>();

export function useFakeNetwork() {
  vi.useFakeTimers();
  relays.clear();
  Object.assign(FakePeerConnection, { all: [], blocked: false });
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("RTCPeerConnection", FakePeerConnection);
}

/** Its fields may be changed at any time. */
export class FakeRelay {
  url = `wss://relay${relays.size}.example/`;
  dead = false;
  /** Takes connections, and says nothing. */
  silent = false;
  /** Lets clients listen, and swallows their events. */
  swallows = false;
  delayMs = 20;
  /** Null for never. */
  okDelayMs: number | null = 0;
  perMinute = Number.POSITIVE_INFINITY;
  refusal = "";
  closesWith = "";
  auth: "read" | "write" | null = null;
  /** As khatru does. */
  mutes = false;
  maxAgeSeconds = Number.POSITIVE_INFINITY;
  clockAheadSeconds = 0;
  stored = [];

  sockets = new Set<FakeSocket>();
  connections = 0;
  /** Every event that it was sent, taken or not. */
  log = [];
  private taken: number[] = [];

  constructor(behaviour: Partial<FakeRelay> = {}) {
    Object.assign(this, behaviour);
    relays.set(this.url, this);
  }

  dropSockets() {
    for (const socket of this.sockets) socket.end();
  }

  /** The most events of one key in any minute. */
  busiestMinute(pubkey: string) {
    const times = this.log.filter(({ event }) => event.pubkey === pubkey).map(({ at }) => at);
    return Math.max(0, ...times.map((from) => times.filter((at) => at >= from && at <= from + 60_000).length));
  }

  receive(socket: FakeSocket, [type, first, filter]) {
    if (this.silent) return;
    if (type === "CLOSE") socket.filters.delete(first);
    if (type === "REQ") this.subscribe(socket, first, filter);
    if (type === "EVENT") this.publish(socket, first);
    if (type === "AUTH") {
      const tags = Object.fromEntries(first.tags);
      const good = verifyEvent(first) && first.kind === 22_242 && tags.relay === this.url && tags.challenge === "dare";
      if (good) socket.keys.add(first.pubkey);
      socket.reply(["OK", first.id, good, ""]);
    }
  }

  private subscribe(socket, id, filter) {
    const unknown = this.auth === "read" && !socket.keys.size;
    if (unknown || this.closesWith) return socket.reply(["CLOSED", id, this.closesWith || "auth-required: who?"]);
    socket.filters.set(id, filter);
    if (!filter.ids) for (const event of this.stored) socket.reply(["EVENT", id, event]);
    socket.reply(["EOSE", id]);
  }

  private publish(socket, event) {
    const at = performance.now();
    this.log.push({ event, at });
    if (this.swallows) return;
    const answer = (ok, reason) =>
      this.okDelayMs === null || socket.reply(["OK", event.id, ok, reason], this.okDelayMs);
    const age = Date.now() / 1000 + this.clockAheadSeconds - event.created_at;
    if (this.refusal) return answer(false, this.refusal);
    if (event.content.length > 4096) return answer(false, "invalid: too large");
    if (Math.abs(age) > this.maxAgeSeconds) return answer(false, "invalid: wrong time");
    if (this.auth && !socket.keys.has(event.pubkey)) return answer(false, "auth-required: who?");
    if (this.taken.filter((time) => time > at - 60_000).length >= this.perMinute) {
      return answer(false, "rate-limited: slow down");
    }
    this.taken.push(at);
    let heard = false;
    for (const other of this.sockets) {
      for (const [id, filter] of other.filters) {
        if (!matchFilter(filter, event)) continue;
        other.reply(["EVENT", id, event]);
        heard = true;
      }
    }
    return this.mutes && !heard ? answer(false, "mute: no one was listening") : answer(true, "");
  }
}

class FakeSocket {
  static OPEN = 1;
  readyState = 0;
  /** Looks open and carries nothing, as after a change of network. */
  cut = false;
  filters = new Map();
  keys = new Set();
  relay: FakeRelay;

  constructor(url: string) {
    if (!relays.has(url)) throw new Error(`${url} is no fake relay`);
    this.relay = relays.get(url);
    this.relay.connections += 1;
    setTimeout(() => {
      if (this.relay.dead || this.readyState) return this.end();
      this.readyState = 1;
      this.relay.sockets.add(this);
      this.onopen?.();
      if (this.relay.auth) this.reply(["AUTH", "dare"]);
    }, this.relay.delayMs);
  }

  send(text: string) {
    if (!this.cut) setTimeout(() => this.relay.receive(this, JSON.parse(text)), this.relay.delayMs);
  }

  reply(message: unknown, extraMs = 0) {
    const data = typeof message === "string" ? message : JSON.stringify(message);
    setTimeout(() => this.readyState === 1 && !this.cut && this.onmessage?.({ data }), this.relay.delayMs + extraMs);
  }

  close() {
    this.readyState = 3;
    this.relay.sockets.delete(this);
  }

  end() {
    this.close();
    this.onclose?.();
  }
}

/** Two of these connect once each has the other's description and a candidate. */
export class FakePeerConnection {
  static all: FakePeerConnection[] = [];
  /** Candidates are found, and nothing gets through. */
  static blocked = false;
  number = FakePeerConnection.all.push(this) - 1;
  hasCandidate = false;

  constructor(readonly config: RTCConfiguration) {}

  get other() {
    return FakePeerConnection.all[this.remoteDescription?.sdp.match(/^o=(\d+)/)[1]];
  }

  createDataChannel() {
    this.channel = {
      readyState: "connecting",
      send: (bytes: Uint8Array) => {
        if (bytes.length > 16_384) throw new Error("too large");
        const data = Uint8Array.from(bytes).buffer;
        if (!FakePeerConnection.blocked) setTimeout(() => this.other.channel.onmessage({ data }), 5);
      },
      close: () => {
        this.channel.readyState = "closed";
      },
    };
    return this.channel;
  }

  async setLocalDescription() {
    this.localDescription = { sdp: `o=${this.number}\r\na=candidate:1 1 udp 1 192.0.2.${this.number} 9 typ host\r\n` };
    for (const candidate of [{ type: "host" }, null]) setTimeout(() => this.onicecandidate({ candidate }), 10);
  }

  async setRemoteDescription(description) {
    this.remoteDescription = description;
  }

  async addIceCandidate() {
    this.hasCandidate = true;
    if (FakePeerConnection.blocked || this.other.other !== this || !this.other.hasCandidate) return;
    for (const { channel } of [this, this.other]) {
      setTimeout(() => {
        if (channel.readyState !== "connecting") return;
        channel.readyState = "open";
        channel.onopen();
      }, 10);
    }
  }

  close() {}
}
