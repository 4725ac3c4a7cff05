// The slow games on this device. The home page lists them without Python, and without any code for the network.

import { computed } from "@preact/signals";
import type { SlowStored } from "../engine/generated/slow";
import { StoredList } from "../platform/StoredList";
import { read, swap } from "../platform/storage";

export const SLOW_GAMES = "slow:";

/** Only `save` is a stored format. It holds private keys. The rest is derived from it, or can be found out again. */
export interface StoredSlowGame extends Omit<SlowStored, "text"> {
  save: string;
  changed: number;
  /** How many of the player's `actions` have been read back from a relay. */
  sent: number;
  /** The versions of bundles that need not be merged again. */
  merged: string[];
}

export const slowRoute = (key: string) => `#/slow/${key}`;
export const isUnsent = ({ actions, sent }: StoredSlowGame) => actions > sent;
/** Whether the game needs the relays. */
export const isUnfinished = (game: StoredSlowGame) => game.active || isUnsent(game);

export function isSlowGame(stored: unknown): stored is StoredSlowGame {
  const { save, key, channel, bundle, merged, summary } = Object(stored) as Partial<StoredSlowGame>;
  const lists = [channel?.keys, bundle?.statements, merged, summary?.players];
  return typeof save === "string" && typeof key === "string" && lists.every(Array.isArray);
}

export const slowGames = new StoredList([SLOW_GAMES], (_, stored) => (isSlowGame(stored) ? stored : undefined));

/** How many games are waiting for the player. */
export const turnCount = computed(() => [...slowGames.rows.value.values()].filter((game) => game.own_turn).length);

export async function readSlowGame(key: string): Promise<StoredSlowGame | undefined> {
  const stored = await read(SLOW_GAMES + key);
  return isSlowGame(stored) ? stored : undefined;
}

export function toStoredSlowGame({ text, ...derived }: SlowStored, old?: StoredSlowGame): StoredSlowGame {
  const changed = old && old.bundle.body === derived.bundle.body ? old.changed : Date.now();
  return { sent: 0, merged: [], ...old, ...derived, save: text, changed };
}

/** Stores what `change` makes of a game, and starts over if another tab got there first. `undefined` stores nothing. */
export async function changeSlowGame(
  key: string,
  change: (old: StoredSlowGame | undefined) => StoredSlowGame | undefined | Promise<StoredSlowGame | undefined>,
): Promise<boolean> {
  for (;;) {
    const stored = await read(SLOW_GAMES + key);
    const value = await change(isSlowGame(stored) ? stored : undefined);
    if (!value) return false;
    if (await swap(SLOW_GAMES + key, (now) => JSON.stringify(now) === JSON.stringify(stored), value)) return true;
  }
}
