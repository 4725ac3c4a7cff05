// What the player has set for online play.

import { computed } from "@preact/signals";
import { ownRelays } from "../game/ownRelays";
import { isIceServer, type Servers } from "../net/servers";
import { setting, THIS_DEVICE } from "../platform/settings";

const listOf = (fits: (item: unknown) => boolean) => (value: unknown) => Array.isArray(value) && value.every(fits);

// An export must not hold the TURN password, and an import must not name servers.
export const ownIceServers = setting<RTCIceServer[]>(`${THIS_DEVICE}iceServers`, [], listOf(isIceServer));
export const turnOnly = setting(`${THIS_DEVICE}turnOnly`, false, [true, false]);

export const ownServers = computed<Servers>(() => ({
  relays: ownRelays.value,
  iceServers: ownIceServers.value,
  turnOnly: turnOnly.value,
}));
