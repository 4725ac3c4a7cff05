// Decides which slow games are kept in step with the relays. With none unfinished and none open, no relay is asked.

import { effect, signal } from "@preact/signals";
import { ownRelays } from "../game/ownRelays";
import { isUnfinished, SLOW_GAMES, type StoredSlowGame, slowGames } from "../game/storedSlowGames";
import { type Relay, relayPool } from "../net/relay";
import { loadServers } from "../net/servers";
import { onChange } from "../platform/storage";
import { GameSync } from "./GameSync";
import { RelayFeed } from "./RelayFeed";

/** While the relays are asked anyway, a game that ended lately is asked for too: somebody may want a rematch. */
const REMATCH_MS = 14 * 24 * 3600 * 1000;
const CONFIG_RETRY_MS = 15_000;
/** After so long in the background, all is fetched afresh. */
const ASLEEP_MS = 60_000;

/** The key of the game that is on the screen. */
export const openGame = signal<string | null>(null);
/** By key. */
export const syncs = signal<ReadonlyMap<string, GameSync>>(new Map());

const feed = new RelayFeed();
let relays: Relay[] = [];
let started = false;
let generation = 0;
let configTimer: ReturnType<typeof setTimeout> | undefined;

/** From now on, for as long as the page is open. */
export function startSync(): void {
  if (started) return;
  started = true;
  slowGames.follow();
  void slowGames.load();
  effect(() => follow(gamesToFollow([...slowGames.rows.value.values()], openGame.value)));
  ownRelays.subscribe(() => void connect());
  onChange((key, elsewhere) => {
    if (slowGames.covers(key)) syncs.peek().get(key.slice(SLOW_GAMES.length))?.changed(elsewhere);
  });
  let hiddenAt = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) hiddenAt = Date.now();
    else if (Date.now() - hiddenAt > ASLEEP_MS) void connect();
    else for (const relay of relays) relay.wake();
  });
  addEventListener("online", () => void connect());
}

export function gamesToFollow(games: readonly StoredSlowGame[], open: string | null): StoredSlowGame[] {
  const anyUnfinished = games.some(isUnfinished);
  return games.filter(
    (game) => game.key === open || isUnfinished(game) || (anyUnfinished && Date.now() - game.changed < REMATCH_MS),
  );
}

function follow(games: readonly StoredSlowGame[]): void {
  const old = syncs.peek();
  if (games.length === old.size && games.every(({ key }) => old.has(key))) return;
  const next = new Map(games.map(({ key, channel }) => [key, old.get(key) ?? new GameSync(key, channel, feed)]));
  for (const [key, sync] of old) if (!next.has(key)) sync.stop();
  syncs.value = next;
  void connect();
}

/** Reads the site's list of relays, and asks each for all the games. */
export async function connect(): Promise<void> {
  const mine = ++generation;
  clearTimeout(configTimer);
  // A game that has just been added has not been asked for yet.
  feed.listen([], []);
  if (syncs.peek().size === 0) return;
  const servers = await loadServers({ relays: ownRelays.peek(), iceServers: [], turnOnly: false }).catch(() => null);
  if (mine !== generation) return;
  if (servers) relays = servers.relays.map((url) => relayPool.get(url));
  else if (relays.length === 0) configTimer = setTimeout(connect, CONFIG_RETRY_MS);
  feed.listen(relays, [...syncs.peek().values()]);
  for (const relay of relays) relay.wake();
}
