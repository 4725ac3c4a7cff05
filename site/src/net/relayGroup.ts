// The relays of one table: one subscription on each, and the choice of where an event goes.

import type { Filter } from "nostr-tools/filter";
import type { Event } from "nostr-tools/pure";
import { isRateLimit, type Relay, type RelayPool, type Subscription } from "./relay";

/** How many relays carry an event whose recipient is known. */
const COPIES = 3;
/** How long a relay that has refused an event is passed over, while there is another. */
const REFUSED_MS = 300_000;
const REMEMBERED = 2000;

export interface RelayStatus {
  url: string;
  health: "connecting" | "working" | "refusing" | "down";
  /** The relay's own words for "refusing". */
  reason: string;
}

export interface GroupListener {
  /** Events arrive through this relay from now on. */
  listening(url: string, first: boolean): void;
  /** `repeated` if it has come before, as a rule through another relay. */
  event(event: Event, url: string, repeated: boolean): void;
}

interface Member {
  relay: Relay;
  subscription: Subscription;
}

export class RelayGroup {
  private readonly members = new Map<string, Member>();
  private readonly seen = new Set<string>();

  constructor(
    private readonly pool: RelayPool,
    private readonly filter: Filter,
    private readonly token: string,
    private readonly listener: GroupListener,
  ) {}

  get status(): RelayStatus[] {
    return [...this.members.values()].map(statusOf);
  }

  /** The relays through which events arrive. */
  get listening(): Relay[] {
    return [...this.members.values()].filter((each) => each.subscription.state === "live").map((each) => each.relay);
  }

  add(urls: readonly string[]): void {
    for (const relay of urls.map((url) => this.pool.get(url))) {
      if (this.members.has(relay.url)) continue;
      let times = 0;
      const subscription = relay.subscribe(this.filter, this.token, {
        // What a relay has kept is from an earlier connection.
        event: (event) => subscription.state === "live" && this.deliver(event, relay.url),
        stateChanged: () => subscription.state === "live" && this.listener.listening(relay.url, times++ === 0),
      });
      this.members.set(relay.url, { relay, subscription });
    }
  }

  /** Those that are worth an event, now or when their budget allows. */
  get willing(): Relay[] {
    const { listening } = this;
    const willing = listening.filter(
      ({ refusal }) => !refusal || isRateLimit(refusal.reason) || performance.now() - refusal.at > REFUSED_MS,
    );
    return willing.length ? willing : listening;
  }

  /** Where to send now for a peer that was heard on these relays. None means that the event should wait. */
  targetsFor(heardOn: readonly string[]): Relay[] {
    const { willing } = this;
    const shared = heardOn.flatMap((url) => willing.filter((relay) => relay.url === url));
    if (shared.length && !shared.some((relay) => relay.canPublish)) return [];
    return [...new Set([...shared, ...willing])].filter((relay) => relay.canPublish).slice(0, COPIES);
  }

  publish(event: Event, targets: Iterable<Relay>): void {
    for (const relay of targets) void relay.publish(event, this.token);
  }

  wake(): void {
    for (const { relay } of this.members.values()) relay.wake();
  }

  close(): void {
    for (const { subscription } of this.members.values()) subscription.close();
    this.members.clear();
  }

  private deliver(event: Event, url: string): void {
    const repeated = this.seen.has(event.id);
    this.seen.add(event.id);
    if (this.seen.size > REMEMBERED) this.seen.delete(this.seen.values().next().value ?? "");
    this.listener.event(event, url, repeated);
  }
}

function statusOf({ relay: { url, refusal }, subscription: { state, reason } }: Member): RelayStatus {
  if (state === "refused") return { url, health: "refusing", reason };
  if (state !== "live") return { url, health: state === "down" ? "down" : "connecting", reason: "" };
  return { url, health: refusal ? "refusing" : "working", reason: refusal?.reason ?? "" };
}
