// A relay in memory that stores addressable events, or only says that it does.

import { matchFilter } from "nostr-tools/filter";
import { vi } from "vitest";
import { FakeRelay, useFakeNetwork } from "../net/fakes";

export function useStoringNetwork() {
  useFakeNetwork();
  vi.useRealTimers(); // Python runs in a process of its own
}

export class StoringRelay extends FakeRelay {
  delayMs = 0;
  /** Says OK and passes the event on, and keeps nothing. */
  forgets = false;
  events = [];
  /** Returned for any filter, before what it really has. */
  junk = [];

  receive(socket, [type, first, filter]) {
    if (type === "CLOSE") socket.filters.delete(first);
    if (type === "REQ") {
      socket.filters.set(first, filter);
      const found = this.events.filter((event) => matchFilter(filter, event));
      for (const event of [...this.junk, ...found]) socket.reply(["EVENT", first, event]);
      socket.reply(["EOSE", first]);
    }
    if (type !== "EVENT") return;
    this.log.push({ event: first });
    const old = this.events.find(({ pubkey }) => pubkey === first.pubkey);
    if (old && old.created_at >= first.created_at) return socket.reply(["OK", first.id, false, "replaced: have newer"]);
    if (!this.forgets) this.events = [...this.events.filter((event) => event !== old), first];
    socket.reply(["OK", first.id, true, ""]);
    for (const other of this.sockets) {
      for (const [id, each] of other.filters) if (matchFilter(each, first)) other.reply(["EVENT", id, first]);
    }
  }
}
