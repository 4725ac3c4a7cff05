import type { RelayStatus } from "../net/relayGroup";
import { texts } from "../platform/texts";
import { serverName } from "./Privacy";

const t = texts("network.refusals");

const SHOWN = 3;

/** The relays' own words for turning us down. "Test my connection" lists them all. */
export function Refusals({ relays }: { relays: readonly RelayStatus[] }) {
  return relays
    .filter(({ reason }) => reason)
    .slice(0, SHOWN)
    .map(({ url, reason }) => (
      <small key={url} class="quiet addresses">
        {t("says", { relay: serverName(url), reason })}
      </small>
    ));
}
