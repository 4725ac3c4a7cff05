// The network of one table, kept up with the player's settings, and what is wrong with it.

import { effect, signal, untracked } from "@preact/signals";
import { MAX_INVITE_RELAYS } from "../engine/generated/constants";
import type { Invite } from "../engine/generated/table";
import { type Fault, relayFault } from "../net/diagnosis";
import { publicKeyOf } from "../net/keys";
import { Network, type NetworkOptions } from "../net/network";
import type { Route } from "../net/peer";
import { fastestRelays } from "../net/probe";
import { relayPool } from "../net/relay";
import type { RelayStatus } from "../net/relayGroup";
import { scopeOf } from "../net/scope";
import { loadServers, normalRelays, rtcConfigFor, type Servers } from "../net/servers";
import { ownServers } from "./preferences";

const RETRY_CONFIG_MS = 10_000;
const CHOOSE_MS = 3000;

type Listener = Pick<NetworkOptions, "routeChanged" | "message">;

/** For a new table's invite. If none answers in time it names none, and the table uses the site's whole list. */
export async function chooseRelays(): Promise<string[]> {
  const deadline = performance.now() + CHOOSE_MS;
  const servers = await loadServers(ownServers.peek(), CHOOSE_MS).catch(() => null);
  const relays = servers?.relays.map((url) => relayPool.get(url)) ?? [];
  return fastestRelays(relays, MAX_INVITE_RELAYS, deadline - performance.now());
}

export class Connection {
  /** What keeps peers from finding this one. Channels that are open do not depend on it. */
  readonly fault = signal<Fault | null>(null);
  readonly relays = signal<RelayStatus[]>([]);
  /** Those of the invite that neither the site nor the player names. They are not contacted before `join`. */
  readonly unknownRelays = signal<string[]>([]);

  private network?: Network;
  private joined: boolean;
  private readonly reachable = new Set<string>();
  /** Counts the starts, so that one that has been overtaken gives up. */
  private starts = 0;
  private retry?: ReturnType<typeof setTimeout>;
  private closed = false;
  private readonly unwatch: () => void;

  constructor(
    private readonly invite: Invite,
    private readonly token: string,
    private readonly listener: Listener,
  ) {
    this.joined = publicKeyOf(token) === invite.host;
    this.unwatch = effect(() => {
      const own = ownServers.value;
      untracked(() => void this.start(own));
    });
  }

  /** The player takes part, so WebRTC and the invite's unknown relays may learn this device's address. */
  join(): void {
    if (this.joined) return;
    this.joined = true;
    this.network?.addRelays(this.unknownRelays.peek());
    this.unknownRelays.value = [];
  }

  send(peer: string, message: string): void {
    this.network?.send(peer, message);
  }

  /** From the start, since config.json or the clock may have been mended. Open channels are kept. */
  tryAgain(): void {
    if (this.reachable.size) this.network?.wake();
    else if (!this.closed) void this.start(ownServers.peek());
  }

  close(): void {
    this.closed = true;
    this.unwatch();
    this.stop();
  }

  private stop(): void {
    this.starts += 1;
    clearTimeout(this.retry);
    this.network?.close();
    this.network = undefined;
    for (const peer of this.reachable) this.routeChanged(peer, "away");
  }

  private async start(own: Servers): Promise<void> {
    this.stop();
    const start = this.starts;
    const servers = await loadServers(own).catch(() => null);
    if (start !== this.starts) return;
    if (!servers) {
      this.retry = setTimeout(() => this.tryAgain(), RETRY_CONFIG_MS);
      this.fault.value = navigator.onLine ? "config" : "offline";
      return;
    }
    const named = normalRelays(this.invite.relays ?? []).filter((url) => servers.relays.includes(url) || isShared(url));
    const unknown = this.joined ? [] : named.filter((url) => !servers.relays.includes(url));
    this.unknownRelays.value = unknown;
    try {
      this.network = new Network({
        secret: this.invite.secret,
        host: this.invite.host,
        token: this.token,
        pool: relayPool,
        relays: named.filter((url) => !unknown.includes(url)),
        spareRelays: servers.relays,
        rtcConfig: () => (this.joined ? rtcConfigFor(servers) : null),
        routeChanged: (peer, route) => this.routeChanged(peer, route),
        message: this.listener.message,
        relaysChanged: (relays) => {
          this.relays.value = relays;
          this.fault.value = this.unknownRelays.peek().length ? null : relayFault(relays);
        },
      });
    } catch {
      // A link can be well-formed and still name a key that does not exist.
      this.fault.value = "invite";
    }
    this.network?.addRelays(normalRelays(own.relays));
  }

  private routeChanged(peer: string, route: Route): void {
    if (route === "away") this.reachable.delete(peer);
    else this.reachable.add(peer);
    this.listener.routeChanged(peer, route);
  }
}

/** On another computer, the host's "localhost" would mean something else. */
const isShared = (relay: string) => scopeOf(relay) !== "computer" || scopeOf(location.href) === "computer";
