// Which relays and ICE servers to use: the site's config.json or else the defaults, and the player's own besides.

import { setClockFrom } from "./clock";
import { scopeOf } from "./scope";

export interface Servers {
  relays: string[];
  iceServers: RTCIceServer[];
  /** Connect through TURN alone, so that peers do not learn this device's address. */
  turnOnly: boolean;
}

// An invite that names no relays rests on this list, so every release shares some with the one before it. The last
// one here is from the first release.
export const DEFAULT_RELAYS = [
  "wss://relay.primal.net",
  "wss://nostr.oxtr.dev",
  "wss://relay.nostr.net",
  "wss://nostr.mom",
  "wss://relay.coinos.io",
  "wss://relay.ditto.pub",
  "wss://nostr.data.haus",
  "wss://nostr.chaima.info",
];
const DEFAULT_ICE_SERVERS = [{ urls: "stun:stun.cloudflare.com:3478" }, { urls: "stun:stun.l.google.com:19302" }];

export function isRelayUrl(url: unknown): url is string {
  if (typeof url !== "string" || !/^wss?:\/\/[^\s#]+$/i.test(url)) return false;
  try {
    // A browser refuses an unencrypted socket from an HTTPS page, unless it stays on the device.
    return new URL(url).protocol === "wss:" || location.protocol !== "https:" || scopeOf(url) === "computer";
  } catch {
    return false;
  }
}

export function isIceServer(server: unknown): server is RTCIceServer {
  const { urls, username, credential } = (server ?? {}) as Partial<RTCIceServer>;
  const signedIn = typeof username === "string" && typeof credential === "string";
  const fits = (url: unknown) =>
    typeof url === "string" &&
    (/^stuns?:[\w.:[\]-]+$/.test(url) || (signedIn && /^turns?:[\w.:[\]-]+(\?transport=(udp|tcp))?$/.test(url)));
  return Array.isArray(urls) ? urls.length > 0 && urls.every(fits) : fits(urls);
}

export const isTurn = (url: string): boolean => url.startsWith("turn");

/** Each once and in one spelling, without those that this page cannot open. */
export function normalRelays(urls: readonly string[]): string[] {
  return [...new Set(urls.filter(isRelayUrl).map((url) => new URL(url).href))];
}

/**
 * The site's servers and the player's own. Rejects if config.json cannot be read: a site that names its own servers
 * must never fall back on public ones.
 */
export async function loadServers(own: Servers, timeoutMs = 10_000): Promise<Servers> {
  const response = await fetch("config.json", { cache: "no-store", signal: AbortSignal.timeout(timeoutMs) });
  if (!response.ok && response.status !== 404) throw new Error(`HTTP ${response.status}`);
  setClockFrom(response.headers);
  const config: unknown = response.ok ? await response.json() : {};
  if (typeof config !== "object" || !config || Array.isArray(config)) throw new Error("{…}");
  const { relays = DEFAULT_RELAYS, iceServers = DEFAULT_ICE_SERVERS } = config as Record<string, unknown>;
  if (!Array.isArray(relays) || !relays.every(isRelayUrl)) throw new Error('"relays"');
  if (!Array.isArray(iceServers) || !iceServers.every(isIceServer)) throw new Error('"iceServers"');
  return {
    relays: normalRelays([...own.relays, ...relays]),
    iceServers: [...own.iceServers, ...iceServers],
    turnOnly: own.turnOnly,
  };
}

/** One entry for each address that is to be used. Whoever hides their address has no use for STUN. */
export function iceServersToUse({ iceServers, turnOnly }: Servers): (RTCIceServer & { urls: string })[] {
  const single = iceServers.flatMap((server) => [server.urls].flat().map((urls) => ({ ...server, urls })));
  return single.filter(({ urls }) => !turnOnly || isTurn(urls));
}

/** Null if WebRTC cannot help: the address is to be hidden, and there is no TURN server. */
export function rtcConfigFor(servers: Servers): RTCConfiguration | null {
  const iceServers = iceServersToUse(servers);
  if (!servers.turnOnly) return { iceServers };
  return iceServers.length ? { iceServers, iceTransportPolicy: "relay" } : null;
}
