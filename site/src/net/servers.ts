// Which relays and ICE servers to use: the site's config.json or else the defaults, and the player's own besides.

import { isLoopback } from "./loopback";

export interface Servers {
  relays: string[];
  iceServers: RTCIceServer[];
  /** Connect through TURN alone, so that peers do not learn this device's address. */
  turnOnly: boolean;
}

// Two releases find each other only on a relay that both know, so this list changes one entry at a time. All are
// from Trystero's own.
const RELAYS = [
  "wss://nos.lol",
  "wss://cdn.satellite.earth",
  "wss://nostr.robosats.org",
  "wss://relay.routstr.com",
  "wss://nostr.chaima.info",
];
const ICE_SERVERS = [{ urls: "stun:stun.cloudflare.com:3478" }, { urls: "stun:stun.l.google.com:19302" }];

export function isRelayUrl(url: unknown): url is string {
  if (typeof url !== "string" || !/^wss?:\/\/[^\s#]+$/i.test(url)) return false;
  try {
    const { protocol, hostname } = new URL(url);
    // A browser refuses an unencrypted socket from an HTTPS page, unless it stays on the device.
    return protocol === "wss:" || location.protocol !== "https:" || isLoopback(hostname);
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

/** Rejects if config.json cannot be read: a site that names its own servers must never fall back on public ones. */
export async function serversWith(own: Servers): Promise<Servers> {
  const response = await fetch("config.json", { cache: "no-cache", signal: AbortSignal.timeout(10_000) });
  if (!response.ok && response.status !== 404) throw new Error(`HTTP ${response.status}`);
  const config: unknown = response.ok ? await response.json() : {};
  if (typeof config !== "object" || !config || Array.isArray(config)) throw new Error("{…}");
  const { relays = RELAYS, iceServers = ICE_SERVERS } = config as Record<string, unknown>;
  if (!Array.isArray(relays) || !relays.every(isRelayUrl)) throw new Error('"relays"');
  if (!Array.isArray(iceServers) || !iceServers.every(isIceServer)) throw new Error('"iceServers"');
  return {
    relays: [...new Set([...own.relays, ...relays].map((url) => new URL(url).href))],
    iceServers: [...own.iceServers, ...iceServers],
    turnOnly: own.turnOnly,
  };
}
