// From where an address can be reached.

const SCOPES = ["computer", "network", "internet"] as const;
export type Scope = (typeof SCOPES)[number];

const LOOPBACK = /^(.+\.)?localhost$|^127\.[\d.]+$|^0\.0\.0\.0$|^\[::1?\]$/;
// RFC 1918, link-local, shared (RFC 6598, as VPNs use it), and IPv6's unique local and link-local addresses.
const PRIVATE_IPV4 =
  /^(10\.\d+|172\.(1[6-9]|2\d|3[01])|192\.168|169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/;
const PRIVATE_IPV6 = /^\[(f[cd][\da-f]{2}|fe80):/;
const PRIVATE_NAME = /^[^.[]+$|\.(local|lan|home|home\.arpa|internal|test|fritz\.box)$/;

export function scopeOf(url: string): Scope {
  const { hostname } = new URL(url);
  if (LOOPBACK.test(hostname)) return "computer";
  return [PRIVATE_IPV4, PRIVATE_IPV6, PRIVATE_NAME].some((pattern) => pattern.test(hostname)) ? "network" : "internet";
}

/** A guest has to reach the page and one of the relays. */
export function inviteScope(link: string, relays: readonly string[]): Scope {
  const width = (url: string) => SCOPES.indexOf(scopeOf(url));
  const widestRelay = relays.length ? Math.max(...relays.map(width)) : width(link);
  return SCOPES[Math.min(width(link), widestRelay)] ?? "internet";
}
