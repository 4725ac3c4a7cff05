// The connection between the host and one guest. It starts on the relays, and moves to a data channel if one opens.

import { decrypt, encrypt } from "nostr-tools/nip44";
import { Backoff } from "./backoff";
import { compress, decompress } from "./compression";
import { DataChannel } from "./dataChannel";
import { COMPRESSED, DESCRIPTION, GOODBYE, KNOCK, MESSAGE, PING, PONG } from "./frames";
import { Heartbeat } from "./heartbeat";
import { randomHex } from "./keys";
import { Outbox } from "./outbox";
import { CHANNEL_PIECE_BYTES, RELAY_PIECE_BYTES, Reassembler, split } from "./pieces";
import { TokenBucket } from "./tokenBucket";

export type Route = "direct" | "relay" | "away";

const DIRECT = { quietMs: 3000, timeoutMs: 5000 };
/** 65 pings an hour, of the 100 events that a page at rest may publish. */
const RELAYED = { quietMs: 55_000, timeoutMs: 20_000 };
/** One side waits longer, so that as a rule one ping serves both. */
const SLACK = 1.4;
const OFFER_AGAIN_SECONDS = [20, 60, 300, 900];
const STABLE_MS = 60_000;
const MAX_DESCRIPTION = 16_000;

export interface PeerOptions {
  /** The key that only these two have. */
  key: Uint8Array;
  /** Whether this side is the guest, who makes the offers. */
  offering: boolean;
  /** Null while WebRTC must not be used. */
  rtcConfig(): RTCConfiguration | null;
  /** Of the messages to accept. */
  maxLength: number;
  /** The outbox has something new. */
  queued(): void;
  /** Also with the same route, when messages may have been lost. */
  routeChanged(route: Route): void;
  message(text: string): void;
}

export class Peer {
  route: Route = "away";
  routeSince = performance.now();
  /** Whether it is away because it said so. */
  saidGoodbye = false;
  /** The relays on which it has been heard, the latest and quickest first. */
  heardOn: string[] = [];
  readonly outbox = new Outbox();
  readonly relayed: Heartbeat;

  private readonly direct: Heartbeat;
  private readonly relayPieces: Reassembler;
  private readonly channelPieces: Reassembler;
  private readonly intake = new TokenBucket(200, 100);
  private readonly pongs = new TokenBucket(3, 0.5);
  private readonly attempts = new TokenBucket(5, 0.2);
  private readonly offers = new Backoff(OFFER_AGAIN_SECONDS);
  private offerAt = 0;
  private channel?: DataChannel;
  private session: string | null = null;
  private formerSession: string | null = null;
  private lastMessage = "";

  constructor(private readonly options: PeerOptions) {
    const { maxLength, offering } = options;
    this.relayPieces = new Reassembler(maxLength, RELAY_PIECE_BYTES);
    this.channelPieces = new Reassembler(maxLength, CHANNEL_PIECE_BYTES);
    this.direct = new Heartbeat(DIRECT.quietMs * (offering ? 1 : SLACK), DIRECT.timeoutMs, () =>
      this.channel?.send(PING),
    );
    // On the relays the host goes first, since one event of its own reaches all guests.
    this.relayed = new Heartbeat(RELAYED.quietMs * (offering ? SLACK : 1), RELAYED.timeoutMs, () => this.queue(PING));
  }

  /** The first release takes one frame in an event, uncompressed, and cannot open a channel to this one. */
  get isFirstRelease(): boolean {
    return this.session === null;
  }

  /** A message that still waits for its turn on the relays is replaced by a later one. */
  send(message: string): void {
    if (this.route === "direct") {
      for (const piece of split(message, CHANNEL_PIECE_BYTES)) this.channel?.send(MESSAGE + piece);
    } else if (this.route === "relay") {
      const repeated = message === this.lastMessage;
      if (repeated && this.outbox.isSending) return;
      // It is repeated for want of a reply, so the peer may be gone.
      if (repeated) this.relayed.ping();
      this.lastMessage = message;
      const [type, text] = this.isFirstRelease ? [MESSAGE, message] : [COMPRESSED, compress(message)];
      this.outbox.setMessage(split(text, RELAY_PIECE_BYTES).map((piece) => type + piece));
      this.options.queued();
    }
  }

  encrypt(frame: string): string {
    return encrypt(frame, this.options.key);
  }

  /** Null unless it was encrypted between these two. */
  decrypt(part: string): string | null {
    try {
      return decrypt(part, this.options.key);
    } catch {
      return null;
    }
  }

  /** An event of the peer has come through this relay. */
  noteRelay(url: string, repeated: boolean): void {
    if (!repeated) this.heardOn = [url, ...this.heardOn.filter((other) => other !== url)];
    else if (!this.heardOn.includes(url)) this.heardOn.push(url);
  }

  /** Takes the frames in an event, which may be none. Says whether the event is of the peer's present session. */
  fromRelay(frames: string[], session: string | null): boolean {
    if ((session !== null && session === this.formerSession) || !this.intake.take()) return false;
    const restarted = session !== this.session;
    if (restarted) {
      [this.formerSession, this.session] = [this.session, session];
      this.dropChannel();
      this.retryDirect();
      this.relayed.alive = false;
    }
    if (frames.length) this.relayed.heard();
    this.updateRoute(restarted && this.route !== "away");
    for (const frame of frames) this.takeRelayed(frame);
    if (frames.includes(GOODBYE)) this.left();
    this.offerIfDue();
    return true;
  }

  /** Called about twice a second. */
  tick(): void {
    this.direct.tick();
    this.relayed.tick();
    // A channel that was only silent for a while may come back.
    if (!this.direct.alive) this.channel?.send(PING);
    this.updateRoute();
    if (this.route === "direct" && performance.now() - this.routeSince > STABLE_MS) this.retryDirect();
    this.offerIfDue();
  }

  /** Finds out whether the present route still works. */
  ping(): void {
    (this.route === "direct" ? this.direct : this.relayed).ping();
  }

  /** Makes the next offer due at once. */
  retryDirect(): void {
    this.offers.reset();
    this.offerAt = 0;
  }

  /** Tells the listener that relayed messages may have been lost. */
  resync(): void {
    if (this.route === "relay") this.updateRoute(true);
  }

  sayGoodbye(): void {
    this.channel?.send(GOODBYE);
    if (this.route === "relay") this.queue(GOODBYE);
  }

  /** Gives up both routes, until the peer is heard again. */
  disconnect(): void {
    this.dropChannel();
    this.relayed.alive = false;
    this.updateRoute();
  }

  close(): void {
    this.dropChannel();
  }

  private takeRelayed(frame: string): void {
    const [type, rest] = [frame[0], frame.slice(1)];
    if (frame === PING || frame === KNOCK) {
      if (this.pongs.take()) this.queue(PONG);
      // The peer has given up on the channel, if there is one.
      this.direct.ping();
    } else if (type === DESCRIPTION) this.takeDescription(rest);
    else if (type === MESSAGE || type === COMPRESSED) {
      const whole = this.relayPieces.add(rest);
      const message = whole && type === COMPRESSED ? decompress(whole, this.options.maxLength) : whole;
      if (message) this.options.message(message);
    }
  }

  private takeDirect(frame: string): void {
    if (frame === GOODBYE) {
      this.left();
      return;
    }
    this.heardDirect();
    if (!this.intake.take()) return;
    if (frame === PING) this.channel?.send(PONG);
    const message = frame[0] === MESSAGE ? this.channelPieces.add(frame.slice(1)) : null;
    if (message) this.options.message(message);
  }

  private heardDirect(): void {
    this.direct.heard();
    // Nothing tests the relays from now on, so they count again only when the peer is heard there.
    this.relayed.alive = false;
    this.updateRoute();
  }

  private left(): void {
    this.saidGoodbye = true;
    this.disconnect();
  }

  private offerIfDue(): void {
    const { offering, rtcConfig } = this.options;
    const now = performance.now();
    if (!offering || this.route !== "relay" || this.isFirstRelease || now < this.offerAt || !rtcConfig()) return;
    this.offerAt = now + this.offers.next();
    this.openChannel(randomHex(4));
  }

  private takeDescription(text: string): void {
    const [id = "", packed = ""] = text.split(",");
    const sdp = decompress(packed, MAX_DESCRIPTION);
    if (!sdp) return;
    if (!this.options.offering && id !== this.channel?.id && this.attempts.take()) this.openChannel(id);
    if (id === this.channel?.id) this.channel.accept(sdp);
  }

  private openChannel(id: string): void {
    const config = this.options.rtcConfig();
    this.dropChannel();
    this.updateRoute();
    if (!config) return;
    try {
      this.channel = new DataChannel(id, config, this.options.offering, {
        description: (sdp) => {
          const frame = `${DESCRIPTION}${id},${compress(sdp)}`;
          if (frame.length <= RELAY_PIECE_BYTES) this.queue(frame);
        },
        opened: () => this.heardDirect(),
        closed: () => {
          this.dropChannel();
          this.updateRoute();
        },
        frame: (frame) => this.takeDirect(frame),
      });
    } catch {
      // Without WebRTC, the relays go on carrying the game.
    }
  }

  private dropChannel(): void {
    this.channel?.close();
    this.channel = undefined;
    this.direct.alive = false;
  }

  private updateRoute(always = false): void {
    const route = this.direct.alive ? "direct" : this.relayed.alive ? "relay" : "away";
    if (route === this.route && !always) return;
    if (route !== this.route) {
      [this.route, this.routeSince] = [route, performance.now()];
      this.saidGoodbye &&= route === "away";
      this.outbox.clear();
    }
    this.lastMessage = "";
    this.options.routeChanged(route);
  }

  private queue(frame: string): void {
    this.outbox.addFrame(frame);
    this.options.queued();
  }
}
