// "Play online": a game moves from this device's saved games to a table that this browser hosts.

import type { TableGame } from "../boards/kit/board";
import { call } from "../engine";
import type { Invite } from "../engine/generated/table";
import { removeGame } from "../game/saves";
import type { PlayOnline } from "../game/session";
import { forgetOldTables, type KeptTable, TABLES } from "../game/storedTables";
import { newSecret, newToken, publicKeyOf } from "../net/keys";
import { refuse } from "../platform/notices";
import { forward, siteUrl } from "../platform/router";
import { failing, write } from "../platform/storage";
import { translate } from "../platform/texts";
import { adviceOn } from "./faultTexts";
import { ownName } from "./preferences";

/** With the host's key in it, a link that was altered never leads to the token of another table. */
export const tableKey = ({ game, secret, host }: Invite) => `${game}-${secret}${host}`;

export async function playOnline(game: TableGame, session: Parameters<PlayOnline>[1]): Promise<void> {
  if (!isSecureContext) return refuse(adviceOn("insecure"));
  const save = await session.handOver();
  if (!save) return;
  const { record, seat } = await call("local.hand_over", { save });
  await found(game, record, seat);
  if (!failing.peek()) await removeGame(session.key);
}

/** With no seat given, this browser takes the one to move. */
export async function found(game: TableGame, record: string, seat: number | null): Promise<void> {
  const token = newToken();
  const invite = { game: game.id, secret: newSecret(), host: publicKeyOf(token) };
  const default_names = game.seats.map(({ name }) => translate(name));
  const founded = await call("table.found", {
    record,
    seat,
    name: ownName.peek(),
    default_names,
    invite,
    token,
    base_url: siteUrl(),
  });
  const link = new URL(founded.link).hash;
  const table: KeptTable = { stored: founded.stored, link, changed: Date.now(), listed: true, tab: "" };
  await write(TABLES + tableKey(invite), table);
  forward(link);
  await forgetOldTables();
}
