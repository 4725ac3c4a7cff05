// A WebSocket to a Nostr relay that notices when it has died, and connects again.

import { Backoff } from "./backoff";

const CONNECT_MS = 9000;
/** Working relays have taken 9 s over an answer. */
const ANSWER_MS = 12_000;
/** Some relays drop a socket that has been idle for 30 s. */
const IDLE_MS = 25_000;
const STABLE_MS = 30_000;
const MAX_MESSAGE = 131_072;
// Browsers give no access to WebSocket's own ping, so this asks for an event that cannot exist.
const PING_ID = "ping";
const PING = ["REQ", PING_ID, { ids: ["0".repeat(64)], limit: 1 }];

export interface SocketListener {
  opened(): void;
  message(message: unknown[]): void;
  /** Also after each attempt that fails. */
  closed(): void;
}

export class RelaySocket {
  private socket?: WebSocket;
  private openedAt = Number.POSITIVE_INFINITY;
  private readonly backoff = new Backoff([1, 2, 4, 8, 15]);
  /** What happens next if the relay says nothing: a ping, giving up, or a new attempt. */
  private timer?: ReturnType<typeof setTimeout>;
  private pingAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly url: string,
    private readonly listener: SocketListener,
  ) {}

  get isOpen(): boolean {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  /** At once, even if the next attempt is not due. */
  connect(): void {
    if (this.socket) return;
    this.after(CONNECT_MS, () => this.fail());
    try {
      this.socket = new WebSocket(this.url);
    } catch {
      // A browser may forbid the address, as by a content security policy.
      this.after(0, () => this.fail());
      return;
    }
    this.socket.onopen = () => {
      this.openedAt = performance.now();
      this.schedulePing(0);
      this.listener.opened();
    };
    this.socket.onmessage = ({ data }) => this.receive(data);
    this.socket.onclose = this.socket.onerror = () => this.fail();
  }

  send(message: unknown[]): void {
    if (this.isOpen) this.socket?.send(JSON.stringify(message));
  }

  /** Tests the socket, unless something arrives within this time. */
  pingWithin(ms: number): void {
    if (this.isOpen && performance.now() + ms < this.pingAt) this.schedulePing(ms);
  }

  close(): void {
    const { socket } = this;
    clearTimeout(this.timer);
    this.socket = undefined;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = socket.onerror = null;
    socket.close();
  }

  private receive(data: unknown): void {
    this.schedulePing(IDLE_MS);
    const message = parse(data);
    if (message[1] !== PING_ID || message[0] === "AUTH") this.listener.message(message);
    else if (message[0] === "EOSE") this.send(["CLOSE", PING_ID]);
  }

  private schedulePing(ms: number): void {
    this.pingAt = performance.now() + ms;
    this.after(ms, () => {
      this.send(PING);
      this.after(ANSWER_MS, () => this.fail());
    });
  }

  private fail(): void {
    if (performance.now() - this.openedAt > STABLE_MS) this.backoff.reset();
    this.openedAt = Number.POSITIVE_INFINITY;
    this.close();
    this.after(this.backoff.next(), () => this.connect());
    this.listener.closed();
  }

  private after(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }
}

function parse(data: unknown): unknown[] {
  try {
    const message: unknown = typeof data === "string" && data.length <= MAX_MESSAGE && JSON.parse(data);
    return Array.isArray(message) ? message : [];
  } catch {
    return [];
  }
}
