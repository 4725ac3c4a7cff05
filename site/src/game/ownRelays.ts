import { isRelayUrl } from "../net/servers";
import { setting, THIS_DEVICE } from "../platform/settings";

/** Used besides the site's, live and over days. An import must not name servers. */
export const ownRelays = setting<string[]>(
  `${THIS_DEVICE}relays`,
  [],
  (value) => Array.isArray(value) && value.every(isRelayUrl),
);
