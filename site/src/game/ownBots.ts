// The bots that the player has written in the workshop, for whoever lists them.

import { computed } from "@preact/signals";
import type { Seat } from "../engine/generated/session";
import type { Fault } from "../engine/generated/workshop";
import { StoredList } from "../platform/StoredList";

export const BOT_KEYS = "bot/";

/** Who has a seat on this device, which may be the key of one of these bots. */
export type Occupant = Seat | string;

export interface OwnBot {
  key: string;
  name: string;
  game: string;
}

/** Plays those of them that have a seat in one game. The workshop makes this. */
export interface SeatedBots {
  /** In the session with this handle. The signal stops the bot. Rejects with `NotLoaded` if the bot cannot be run. */
  moveOf(key: string, seat: number, handle: number, signal: AbortSignal): Promise<string | Fault>;
}

const list = new StoredList<OwnBot>([BOT_KEYS], (key, stored) => {
  const { name, game } = Object(stored);
  return typeof name === "string" ? { key, name, game: String(game) } : undefined;
});

/** By name. It is empty until `loadOwnBots` has been called, and from then on up to date. */
export const ownBots = computed(() =>
  [...list.rows.value.values()].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true })),
);

export const isOwnBot = (who: Occupant | undefined): who is `bot/${string}` => String(who).startsWith(BOT_KEYS);

export const ownBotName = (who: Occupant | undefined) => ownBots.value.find(({ key }) => key === who)?.name;

let isFollowing = false;

export async function loadOwnBots(): Promise<void> {
  if (!isFollowing) list.follow();
  isFollowing = true;
  await list.load();
  await list.refresh();
}
