// The Nostr events of live play. Every release has used this kind and the address tag.

import type { Filter } from "nostr-tools/filter";
import type { Event } from "nostr-tools/pure";
import { signEvent } from "./keys";

/** From 20,000 to 29,999 an event is ephemeral (NIP-01): relays pass it on and need not keep it. */
const KIND = 21_706;
/** Some relays refuse more characters of content. */
export const MAX_CONTENT = 4096;

/** `session` is new each time that the sender connects, which tells its peers to start afresh. */
export function liveEvent(address: string, content: string, session: string, token: string): Event {
  const tags = [
    ["x", address],
    ["session", session],
  ];
  return signEvent({ kind: KIND, tags, content }, token);
}

/** The first release names none. */
export const sessionOf = ({ tags }: Event): string | null => tags.find(([name]) => name === "session")?.[1] ?? null;

/** No `since`, which would rest on the clocks of two devices. */
export const liveFilter = (addresses: string[]): Filter => ({ kinds: [KIND], "#x": addresses, limit: 1 });
