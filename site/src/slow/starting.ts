// Stores a slow game that is new to this device, and gives the route on which it is played.

import type { TableGame } from "../boards/kit/board";
import { call, Refusal } from "../engine";
import type { NewSlowGame, SlowStored } from "../engine/generated/slow";
import { callWithRetry } from "../engine/retry";
import { defaultNames } from "../game/SeatSelect";
import type { AnySession } from "../game/Session";
import { removeGame } from "../game/savedGames";
import { changeSlowGame, slowRoute, toStoredSlowGame } from "../game/storedSlowGames";
import { newSecret, newToken, publicKeyOf } from "../net/keys";
import { forward } from "../platform/router";
import { hasUnsaved } from "../platform/storage";

/** `source` is a new game, or the handle of an open one. */
export async function createSlowGame(game: TableGame, source: NewSlowGame | number, players: number): Promise<string> {
  const tokens = Array.from({ length: players }, newToken);
  const keys = { secret: newSecret(), tokens, public: tokens.map(publicKeyOf) };
  return keep(await call("slow.create", { source, keys, default_names: defaultNames(game) }));
}

/** The saved game with this key goes on over days. */
export async function playOverDays(game: TableGame, session: AnySession, key: string): Promise<void> {
  const players = session.gameView.peek()?.view.players.length ?? 0;
  forward(await session.handOver((handle) => createSlowGame(game, handle, players)));
  if (!hasUnsaved.peek()) await removeGame(key);
}

export async function joinSlowGame(link: string): Promise<string> {
  const stored = await callWithRetry("slow.join", { link });
  const { player, token, keys } = stored.channel;
  if (player !== null && !isKeyPair(token, keys[player])) throw new Refusal({ key: "core.link_damaged", values: {} });
  return keep(stored);
}

/** A game that this device has already stays as it is. */
async function keep(stored: SlowStored): Promise<string> {
  await changeSlowGame(stored.key, (old) => (old ? undefined : toStoredSlowGame(stored)));
  return slowRoute(stored.key);
}

function isKeyPair(token: string, publicKey: string | undefined): boolean {
  try {
    return publicKeyOf(token) === publicKey;
  } catch {
    return false;
  }
}
