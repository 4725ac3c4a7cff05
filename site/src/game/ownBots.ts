// The bots that the player has written in the workshop, for whoever lists them.

import { computed } from "@preact/signals";
import { StoredList } from "../platform/StoredList";

export const BOT_KEYS = "bot/";

export interface OwnBot {
  key: string;
  name: string;
  game: string;
}

const list = new StoredList<OwnBot>([BOT_KEYS], (key, stored) => {
  const { name, game } = Object(stored);
  return typeof name === "string" ? { key, name, game: String(game) } : undefined;
});

/** By name. It is empty until `loadOwnBots` has been called, and from then on up to date. */
export const ownBots = computed(() =>
  [...list.rows.value.values()].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true })),
);

let isFollowing = false;

export async function loadOwnBots(): Promise<void> {
  if (!isFollowing) list.follow();
  isFollowing = true;
  await list.load();
  await list.refresh();
}
