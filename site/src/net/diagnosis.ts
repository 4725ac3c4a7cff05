// The steps on the way to a connection, and which of them has failed.

import { isRateLimit } from "./relay";
import type { RelayStatus } from "./relayGroup";

export type Fault = "invite" | "config" | "no_relays" | "offline" | "unreachable" | "refused" | "rate_limited";

export const hasFailed = ({ health }: RelayStatus): boolean => health === "refusing" || health === "down";

export function relayFault(relays: readonly RelayStatus[]): Fault | null {
  if (!relays.length) return "no_relays";
  if (!relays.every(hasFailed)) return null;
  if (relays.some(({ reason }) => isRateLimit(reason))) return "rate_limited";
  if (relays.some(({ health }) => health === "refusing")) return "refused";
  return navigator.onLine ? "unreachable" : "offline";
}
