// Creates a table that this browser hosts: for a new game, for a saved one, or for one whose host has gone.

import type { TableGame } from "../boards/kit/board";
import { call } from "../engine";
import type { Invite, NewGame, OpenedTable } from "../engine/generated/table";
import { Handoff, newHandle } from "../game/handles";
import { saveCopy } from "../game/openGame";
import { playerName } from "../game/playerName";
import { defaultNames } from "../game/SeatSelect";
import type { AnySession } from "../game/Session";
import { removeGame } from "../game/savedGames";
import { forgetOldTables, type StoredTable, TABLES } from "../game/storedTables";
import { newSecret, newToken, publicKeyOf } from "../net/keys";
import { now } from "../platform/awakeClock";
import { notice, notify } from "../platform/notices";
import { forward } from "../platform/router";
import { hasUnsaved, write } from "../platform/storage";
import { texts } from "../platform/texts";
import { chooseRelays } from "./Connection";

const t = texts("network.hosting");

const NOTICEABLE_MS = 1000;

/** By the fragment of the invite. */
export const createdTables = new Handoff<OpenedTable>();

/** With the host's key in it, a link that was altered never leads to the token of another table. */
export const tableKey = (invite: Invite) => sameGameKey(invite) + invite.host;

/** A game goes on at a table, and leaves the saved ones if it is there under `key`. A finished one stays saved, since its table is not listed. */
export async function playOnline(game: TableGame, session: AnySession, key?: string): Promise<void> {
  // Beforehand, so that the game stays as it is if the player leaves it meanwhile.
  const relays = await findRelays();
  forward(await session.handOver((handle) => createTable(game, handle, { relays })));
  if (key && !hasUnsaved.peek() && !session.gameView.peek()?.over) await removeGame(key);
}

/** A table that continues another has that one's secret, by which the guests' browsers know it and ask for their seats. */
export const sameGameKey = ({ game, secret }: Invite) => `${game}-${secret}`;

interface Options {
  relays?: string[];
  continuing?: Invite;
}

/** `source` is a new game, or the handle of an open one. Gives the route of the table. */
export async function createTable(
  game: TableGame,
  source: NewGame | number,
  { relays, continuing }: Options = {},
): Promise<string> {
  const [handle, token] = [newHandle(), newToken()];
  const invite = {
    game: game.id,
    secret: continuing?.secret ?? newSecret(),
    host: publicKeyOf(token),
    relays: relays ?? (await findRelays()),
  };
  const [name, default_names] = [playerName.peek(), defaultNames(game)];
  const opened = await call("table.create", { handle, source, name, default_names, invite, token, now: now() });
  const { text = "", summary } = opened.reply.stored ?? {};
  const entry = { stored: text, summary: summary ?? undefined, link: opened.fragment, hosting: true };
  const listed = !summary?.over;
  if (!listed) await saveCopy(handle);
  await write<StoredTable>(TABLES + tableKey(invite), { ...entry, changed: Date.now(), listed, tab: "" });
  createdTables.put(opened.fragment, handle, opened);
  void forgetOldTables();
  return opened.fragment;
}

async function findRelays(): Promise<string[]> {
  const timer = setTimeout(() => notify(t("finding")), NOTICEABLE_MS);
  const relays = await chooseRelays();
  clearTimeout(timer);
  if (notice.peek()?.text === t("finding")) notice.value = null;
  return relays;
}
